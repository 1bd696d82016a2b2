import type { Item } from "../grammar/entities";
import type { Intent } from "../intent/intent";
import { is, isUnknown } from "../words/word";
import { entitiesOf, isQuestion, type Message, says } from "./message";
import { productsInHand } from "./products";

// Whether the places and dates of a message are a trip's, and not a weather forecast's.

/** "To Denver" or "visiting Denver", as against "in Denver". */
function headsSomewhere(message: Message): boolean {
  return entitiesOf(message, "place").some(([{ isGuess }, at]) => {
    const cue = message.items[at - 1];
    return !isGuess && is(cue, "to", "go") && !is(cue, "in");
  });
}

/** "Client" and "meeting" are known only to tell a remark by, and speak for no trip. */
function isOfLife({ tags }: Item): boolean {
  return tags.size > 0 && [...tags].every((tag) => tag === "someone" || tag === "occasion");
}

/** With no word of travel, a message is a trip only if it holds little but a trip's facts. */
function isLittleButFacts(message: Message, trip: Intent, hasPlace: boolean): boolean {
  const { items } = message;
  const strange = items.filter((item) => isUnknown(item) || isOfLife(item)).length;
  if (headsSomewhere(message)) return strange <= 2;
  const isDated = trip.dates.length > 0;
  const hasFacts = hasPlace || isDated || trip.party !== undefined || trip.nonstop !== undefined;
  if (says(message, "go", "leave")) return strange === 0 && (hasFacts || trip.places.length > 0);
  const chatter = items.filter((item) => is(item, "filler", "asking")).length;
  return hasFacts && strange <= Number(hasPlace && isDated) && chatter <= (hasPlace ? 2 : 1);
}

export function isAboutTravel(message: Message, trip: Intent): boolean {
  if (says(message, "product") || trip.hotelName) return true;
  const isElsewhere = message.items.some((item) => is(item, "elsewhere") && !is(item, "amenity"));
  const hasPlace = entitiesOf(message, "place").some(([place]) => !place.isGuess);
  const setsOut = says(message, "go", "leave") && headsSomewhere(message);
  const wantsProduct = trip.products.length > 0;
  if (productsInHand(message).length > 0) {
    const isAnswer = message.context.asked.length > 0 && !isQuestion(message);
    const isMoved = says(message, "move") && headsSomewhere(message);
    return !isElsewhere || isMoved || isAnswer || setsOut || wantsProduct;
  }
  if (says(message, "transport")) return false;
  if (setsOut || (says(message, "trip") && hasPlace)) return true;
  if (says(message, "elsewhere")) return wantsProduct && !isElsewhere && says(message, "hint");
  const isTrivia =
    is(message.items[0], "asking") && !says(message, "hint", "change", "to", "somewhere");
  if (isTrivia && trip.dates.length === 0) return false;
  const isBound = hasPlace && says(message, "go") && says(message, "to");
  return (
    wantsProduct || isBound || trip.theme !== undefined || isLittleButFacts(message, trip, hasPlace)
  );
}
