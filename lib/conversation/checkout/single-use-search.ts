import type { SearchId } from "@/lib/shopping/availability";
import { suppliersFor } from "@/lib/suppliers/registry";
import { selectedCard } from "../state";
import type { Turn } from "../turn/turn";

/** The search behind the chosen flight, where its supplier sells only one order from each. */
export function singleUseSearch({ scope, state }: Turn): SearchId | undefined {
  const supplier = selectedCard(state, "flight")?.offer.supplier;
  const queryKey = state.aisles.flight?.shelf.queryKey;
  const port = suppliersFor(scope).flights.find((flights) => flights.supplier === supplier);
  return port?.oneOrderPerSearch && queryKey ? { supplier: port.supplier, queryKey } : undefined;
}
