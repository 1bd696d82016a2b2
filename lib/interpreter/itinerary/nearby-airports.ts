import { distanceKm } from "@/lib/travel/geo";
import { legsOf } from "@/lib/travel/itinerary";
import type { Place } from "@/lib/travel/place";
import { findPlacesNear } from "@/lib/travel/places/gazetteer";
import { DRIVEN_KM } from "@/lib/travel/places/nearby-airports";
import { PLAN_LIMITS } from "@/lib/travel/plan";
import { expects } from "../intent/expectations";
import type { Notice } from "../intent/intent";
import type { Message } from "../roles/message";
import { entitiesOf, holds, productOf, says } from "../roles/message";
import { is } from "../words/word";

export const NEARBY_KM = 200;

function offersAnother(message: Message): boolean {
  const isOfGround = message.items.some(
    (it) =>
      holds(it, "dates", "portion") ||
      is(it, "unit:night", "unit:day") ||
      (productOf(it) ?? "flight") !== "flight",
  );
  return (
    says(message, "too", "tolerant", "or") &&
    !says(message, "change", "onward", "back", "stopover") &&
    !isOfGround &&
    !expects(message.context, "place")
  );
}

/** "Burbank is fine too" names an airport to price beside the trip's own. The flight stays. */
export function nearbyAirportsIn(message: Message): Notice | undefined {
  const [out] = legsOf(message.context.plan);
  if (!out?.from || !out.to || !offersAnother(message)) return undefined;
  const ends = [out.from, out.to];
  const others = entitiesOf(message, "place")
    .flatMap(([{ text }]) => findPlacesNear(text, ends).slice(0, 1))
    .filter((town) => ends.every(({ code }) => code !== town.code));
  const isNear = (end: Place, town: Place): boolean =>
    distanceKm(end.center, town.center) < (says(message, "overland") ? DRIVEN_KM : NEARBY_KM);
  const areNearby = others.every((town) => ends.some((end) => isNear(end, town)));
  if (others.length === 0 || !areNearby) return undefined;
  const codes = [...new Set(others.map(({ code }) => code))];
  return { type: "offer_airports", codes: codes.slice(0, PLAN_LIMITS.otherAirports) };
}
