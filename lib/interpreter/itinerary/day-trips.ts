import { isSameTown } from "@/lib/travel/geo";
import { placesVisited } from "@/lib/travel/itinerary";
import type { Item } from "../grammar/entities";
import { townOf } from "../intent/towns";
import { hasDestination } from "../roles/asides";
import type { Message } from "../roles/message";
import { clauseAround, holds, messageWith, productOf, says } from "../roles/message";
import { is } from "../words/word";

/** "A day trip to Versailles" is an outing from where the trip already goes, and changes nothing. */
export function withoutDayTrips(message: Message): Message {
  const { items, context } = message;
  if (!hasDestination(message) || says(message, "change", "product:flight")) return message;
  const isElsewhere = ({ entity }: Item): boolean =>
    entity?.type === "place" &&
    !placesVisited(context.plan).some((it) => isSameTown(it, townOf(entity.text, context)));
  const outings = items.flatMap((item, at) => {
    const clause = is(item, "dayTrip") ? [item, ...clauseAround(message, at)] : [];
    return clause.some((it) => isElsewhere(it) || holds(it, "landmark")) ? clause : [];
  });
  if (outings.length === 0) return message;
  // "I need a car for a day trip to Napa" still asks for the car.
  const isKept = (it: Item): boolean =>
    !outings.includes(it) || productOf(it) === "car" || is(it, "want", "add") || holds(it, "dates");
  const isCarWanted = outings.some((it) => productOf(it) === "car");
  return messageWith(
    message,
    items.filter((it) => (isCarWanted ? isKept(it) : !outings.includes(it))),
  );
}
