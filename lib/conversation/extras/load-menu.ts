import { allowedMenu } from "@/lib/policy/gate";
import { callSupplier } from "@/lib/shopping/search-context";
import { suppliersFor } from "@/lib/suppliers/connect/registry";
import { menuSchema } from "@/lib/travel/extras/menu";
import { withoutExtras } from "@/lib/travel/extras/price";
import { type FlightCard, menuOf } from "../state/extras";
import type { PartMenu } from "../state/state";
import type { Turn } from "../turn/turn";

/** The seats and bags on sale with a chosen fare. Its supplier is asked once, unless `isRetry`. */
export async function loadMenu(turn: Turn, card: FlightCard, isRetry = false): Promise<PartMenu> {
  const { policy } = turn;
  const known = menuOf(turn.state, card);
  if (known?.policyVersion === policy.version && !(isRetry && known.isPartial)) return known;

  const fare = withoutExtras(card.offer);
  const supplier = suppliersFor(turn.scope).flights.find((it) => it.supplier === fare.supplier);
  const about = { supplier: fare.supplier, op: "flight.extras" };
  const [seatMaps, bags] = await Promise.all([
    supplier && callSupplier(turn, about, () => supplier.seatMaps(fare)),
    supplier?.bags && callSupplier(turn, about, supplier.bags.bind(supplier, fare)),
  ]);
  const onSale = {
    seatMaps: seatMaps?.kind === "ok" ? seatMaps.value : [],
    bags: bags?.kind === "ok" ? bags.value : [],
  };
  const menu = {
    // Parsing leaves the supplier's handles behind. A quote fetches them afresh.
    ...menuSchema.parse(allowedMenu(onSale, fare, policy)),
    offerKey: fare.key,
    policyVersion: policy.version,
    isPartial: seatMaps?.kind === "failed" || bags?.kind === "failed",
  };
  turn.update({ menus: { ...turn.state.menus, [card.partId]: menu } });
  return menu;
}

/** So that the next look asks the supplier again. */
export function forgetMenu(turn: Turn, partId: string): void {
  const others = Object.entries(turn.state.menus ?? {}).filter(([id]) => id !== partId);
  turn.update({ menus: Object.fromEntries(others) });
}
