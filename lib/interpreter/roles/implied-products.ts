import type { Kind } from "@/lib/travel/offer";
import { firstPart } from "@/lib/travel/plan";
import type { Intent } from "../intent/intent";
import { is } from "../words/word";
import { before, cueBefore, endsSentence, holds, type Message, productOf, says } from "./message";
import { productsInHand } from "./products";

// The products that the words call for without naming them.

/** "Lisbon in May with a hotel" wants the way there as well as the hotel. */
function isAnExtra(message: Message): boolean {
  const at = message.items.findIndex((item) => is(item, "product", "hint:car"));
  const hasPlace = before(message, at, endsSentence).some((item) => holds(item, "place"));
  const cue = cueBefore(message, at);
  return at >= 0 && hasPlace && (is(cue, "with") || cue?.text === "+");
}

/** "A car from Denver to Aspen" is driven; "Denver to Aspen, and a car" is flown. */
function isFlownRoute({ items }: Message, { places }: Intent): boolean {
  const first = items.find((item) => holds(item, "place") || productOf(item) === "car");
  const roles = places.map((place) => place.role);
  const isBound =
    roles.includes("destination") || (roles[0] === "unstated" && holds(items[0], "place"));
  return roles.includes("origin") && isBound && holds(first, "place");
}

function impliesFlight(message: Message, trip: Intent, known: Kind[]): boolean {
  const isCarTalk = known.includes("car") && !known.includes("hotel");
  const speaksOfFlying = [trip.tripType, trip.airline, trip.cabin].some(Boolean);
  const isOnBoard = Boolean(trip.meal ?? trip.seat) && trip.places.some((it) => it.role !== "stay");
  const isFirstMessage = productsInHand(message).length === 0;
  const mustArrive = says(message, "by") && trip.times.length > 0 && trip.places.length > 0;
  if (isCarTalk && !isFirstMessage) return false;
  return (
    isFlownRoute(message, trip) ||
    isAnExtra(message) ||
    ((speaksOfFlying || isOnBoard) && !isCarTalk) ||
    (mustArrive && isFirstMessage && !isCarTalk) ||
    (known.length === 0 && says(message, "trip") && !says(message, "near"))
  );
}

function impliesHotel(message: Message, trip: Intent, isAlone: boolean): boolean {
  const isNear = trip.landmark !== undefined && says(message, "near", "stay");
  const isForStay = trip.landmark !== undefined || trip.amenities.length > 0;
  return isNear || (isForStay && isAlone && !says(message, "go", "elsewhere"));
}

export function impliedProducts(message: Message, trip: Intent): Kind[] {
  const known = [...trip.products, ...productsInHand(message)];
  const flies = impliesFlight(message, trip, known);
  const isPackage = says(message, "package") && !says(message, "not") && !known.includes("hotel");
  const sleeps = isPackage || impliesHotel(message, trip, known.length === 0 && !flies);
  const implied: Kind[] = [
    ...(flies ? ["flight" as const] : []),
    ...(sleeps ? ["hotel" as const] : []),
  ];
  return implied.filter((kind) => !trip.droppedProducts.includes(kind));
}

/** Of a message that asks for a hotel: it says neither where nor when, so it means everywhere. */
export function wantsStayInEachCity(message: Message, trip: Intent): boolean {
  const isPlaced = trip.places.some((it) => it.role === "stay") || trip.hotelName;
  const isDated = [...trip.dates, trip.nights].some((it) => it?.product === "hotel");
  const isNew = !firstPart(message.context.plan, "hotel") || says(message, "each", "add", "too");
  return isNew && !isPlaced && !isDated;
}
