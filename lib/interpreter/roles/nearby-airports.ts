import { distanceKm } from "@/lib/travel/geo";
import { legsOf } from "@/lib/travel/itinerary";
import { expects } from "../intent/expectations";
import type { Notice } from "../intent/intent";
import { townOf } from "../intent/towns";
import type { Message } from "./message";
import { entitiesOf, holds, productOf, saidAs, says } from "./message";

const NEARBY_KM = 130;

/**
 * "Burbank is fine too" offers another airport beside the trip's own. We search one at each end,
 * so the offer is declined, and must not move the flight.
 */
export function nearbyAirportsDeclined(message: Message): Notice | undefined {
  const { items, context } = message;
  const isOffer =
    says(message, "too", "tolerant", "or") && !says(message, "change", "onward", "back");
  const isOfGround = items.some(
    (it) => holds(it, "dates", "count", "portion") || (productOf(it) ?? "flight") !== "flight",
  );
  if (!isOffer || isOfGround || expects(context, "place")) return undefined;
  const ends = legsOf(context.plan)
    .flatMap(({ from, to }) => [from, to])
    .filter((it) => it !== undefined);
  const others = entitiesOf(message, "place")
    .map(([{ text }, at]) => ({ town: townOf(text, context), item: items[at] }))
    .filter(({ town }) => !ends.some(({ code }) => code === town?.code));
  const areNearby = others.every(
    ({ town }) => town && ends.some((end) => distanceKm(end.center, town.center) < NEARBY_KM),
  );
  const first = others[0]?.item;
  if (!first || !areNearby) return undefined;
  return {
    type: "unheard",
    why: "cannot_arrange",
    words: saidAs(message, first, others.at(-1)?.item),
  };
}
