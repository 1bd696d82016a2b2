import type { SearchId } from "@/lib/shopping/availability";
import { suppliersFor } from "@/lib/suppliers/connect/registry";
import { selectedCards } from "../state/cards";
import type { Turn } from "../turn/turn";

/** The searches behind the chosen flights whose supplier sells only one order from each. */
export function singleUseSearches({ scope, state }: Turn): (SearchId & { partId: string })[] {
  const ports = suppliersFor(scope).flights.filter(({ oneOrderPerSearch }) => oneOrderPerSearch);
  return selectedCards(state).flatMap(({ partId, offer: { kind, supplier } }) => {
    const queryKey = state.searches[partId]?.results.queryKey;
    const isSingleUse = kind === "flight" && ports.some((port) => port.supplier === supplier);
    return isSingleUse && queryKey ? { supplier, queryKey, partId } : [];
  });
}
