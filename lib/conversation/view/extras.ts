import { extrasBeyond } from "@/lib/travel/extra";
import { EMPTY_MENU, extrasOn, mapSeats } from "@/lib/travel/extras/menu";
import { extrasOf } from "@/lib/travel/extras/price";
import { chosenFlights, extraIdOf, menuOf, offerWithPicks } from "../state/extras";
import type { State } from "../state/state";
import type { View } from "./schema";

export function extrasView(
  state: State,
): Pick<View, "extras" | "selectedExtras" | "seatMaps" | "seatMapSeq" | "specialRequests"> {
  const flights = chosenFlights(state).map((card) => {
    const menu = menuOf(state, card) ?? EMPTY_MENU;
    const [onSale, chosen] = [extrasOn(menu), extrasOf(offerWithPicks(state, card))];
    return { card, menu, chosen, listed: [...onSale, ...extrasBeyond(chosen, onSale)] };
  });
  return {
    extras: flights.flatMap(({ card, listed }) =>
      listed.map(({ handle, ...extra }) => ({
        id: extraIdOf(card, extra),
        partId: card.partId,
        ...extra,
      })),
    ),
    selectedExtras: flights.flatMap(({ card, chosen }) => chosen.map((it) => extraIdOf(card, it))),
    seatMaps: flights.flatMap(({ card: { partId }, menu }) =>
      mapSeats(menu.seatMaps, ({ sales, ...seat }) => seat).map((map) => ({ partId, ...map })),
    ),
    seatMapSeq: state.seatMapSeq,
    specialRequests: state.plan.requests ?? [],
  };
}
