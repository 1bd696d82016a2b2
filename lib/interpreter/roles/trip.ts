import { destinationOf, firstTravelDay, isSameCity } from "@/lib/travel/itinerary";
import type { Kind } from "@/lib/travel/offer";
import { firstPart } from "@/lib/travel/plan";
import type { Intent } from "../intent/intent";
import { intentTo } from "../intent/intent";
import { isNearTrip, townOf } from "../intent/towns";
import { is } from "../words/word";
import { partyLeftIn } from "./absentees";
import { addedNightIn, soleNightIn } from "./added-night";
import { withoutAsides } from "./asides";
import { budgetsIn } from "./budgets";
import { datesIn } from "./dates";
import { impliedProducts, wantsStayInEachCity } from "./implied-products";
import { entitiesOf, type Message, messageWith, says } from "./message";
import { noticesIn } from "./notices";
import { placesOf } from "./places";
import { productsInHand, productsOf } from "./products";
import { withoutRemarks } from "./remarks";
import { withMonthCounted, withMonthSettled } from "./replaced-dates";
import type { Route } from "./route";
import { routeOf } from "./route";
import { separateTripOffers, withoutSeparateOrigin } from "./separate-origins";
import { movedDates, shiftIn, stayIn, withMovesMarked } from "./stay";
import { timesIn } from "./times";
import { waivedIn, withoutWaived } from "./waivers";
import { carClassIn, flightWishesIn, hotelWishesIn, themeIn } from "./wishes";
import { withdrawalsIn } from "./withdrawals";

/** "From Xiamen back to Beijing", with no way out to come back from, is just a flight. */
function withoutLoneReturn(message: Message): Message {
  const mentions = placesOf(message);
  const bound = mentions.filter((it) => it.role !== "origin");
  const opensHomeward = mentions[0]?.role === "origin" && mentions[0].isHomeward;
  const isLone = bound.length === 1 && (bound[0]?.isHomeward || opensHomeward);
  const hasWayOut = says(message, "roundTrip", "outbound") || destinationOf(message.context.plan);
  if (!isLone || hasWayOut) return message;
  const items = message.items.map((item) =>
    is(item, "back") ? { ...item, tags: new Set(["go"]) } : item,
  );
  return messageWith(message, items);
}

/** "I can't leave Austin until Friday", of a return trip to Austin, is about the way home. */
function withLeavingAsReturn(message: Message): Message {
  const { items, context } = message;
  const [[place, at] = [], another] = entitiesOf(message, "place");
  if (!place || at === undefined || another || !is(items[at - 1], "leave")) return message;
  const isAway = isSameCity(townOf(place.text, context), destinationOf(context.plan));
  if (!isAway || !firstPart(context.plan, "flight")) return message;
  const marked = items.map((it, index) =>
    index === at - 1 ? { ...it, tags: new Set(["back"]) } : it,
  );
  return messageWith(message, marked.toSpliced(at, 1));
}

type Travel = Pick<Intent, "places" | "dates" | "shift" | "times" | "notices"> & {
  isReturn: boolean;
};

/** "A car in Edinburgh from the 14th" names no month and no origin, so it is of the trip in hand. */
function isDatedWithinTrip(message: Message, { places }: Route): boolean {
  const areBare = entitiesOf(message, "dates").every(
    ([{ first }]) => Object.keys(first).join() === "day",
  );
  return (
    areBare &&
    firstTravelDay(message.context.plan) !== undefined &&
    places.every((it) => it.role === "stay" || it.role === "pick_up")
  );
}

function travelIn(message: Message, named: Intent["products"]): Travel {
  const known = [...named, ...productsInHand(message)];
  const mentions = placesOf(message);
  const isFlightTalk = known.length === 0 || known.includes("flight");
  const route = routeOf(
    message,
    mentions,
    isFlightTalk || mentions.some((it) => it.role === "origin"),
  );
  const flies = isFlightTalk || route.places.length > 1;
  const isFresh =
    route.places.some((it) => it.role !== "origin" && !isNearTrip(it.text, message.context)) &&
    message.context.asked.length === 0 &&
    !says(message, "change", "add") &&
    !isDatedWithinTrip(message, route);
  const { dates, notices } = datesIn(message, { flies, isFresh });
  const stated = dates.map(({ role, product, when }) => ({ role, product, when }));
  const added = isFresh ? undefined : addedNightIn(message, stated);
  const nightly = added ? [added] : soleNightIn(message, stated);
  if (nightly.length > 0)
    return { places: route.places, dates: nightly, times: [], notices: [], isReturn: false };
  const comesBack =
    flies && route.places.length > 0 && says(message, "back") && !says(message, "not");
  return {
    places: route.places,
    dates: movedDates(message, stated),
    shift: stated.length === 0 ? shiftIn(message) : undefined,
    // The hour of a meeting is no limit on a flight of the day before.
    times: says(message, "step:-1") && says(message, "occasion") ? [] : timesIn(message, dates),
    notices,
    isReturn: route.isReturn || comesBack,
  };
}

/** The message without its remarks on other people and other times. */
export function ownWordsOf(said: Message): Message {
  return withoutRemarks(withoutAsides(said));
}

export function holdsRemark(said: Message): boolean {
  return ownWordsOf(said).items.length < said.items.length;
}

/**
 * All that the words say of the trip as a whole, whether or not they are about one. `spokenOf` are
 * products that were named in words that have been taken out.
 */
export function tripIn(said: Message, spokenOf: Kind[] = []): Intent {
  const meant = withMonthSettled(withMonthCounted(withMovesMarked(ownWordsOf(said))));
  const own = withoutSeparateOrigin(meant);
  const waived = waivedIn(own);
  const message = withLeavingAsReturn(withoutLoneReturn(withoutWaived(own, waived)));
  const { products: wanted, droppedProducts } = productsOf(message);
  const named = { products: [...spokenOf, ...wanted], droppedProducts };
  const { isReturn, ...travel } = travelIn(message, named.products);
  const flight = flightWishesIn(message);
  const hotel = hotelWishesIn(message);
  const trip: Intent = {
    ...intentTo(),
    ...named,
    ...travel,
    ...flight,
    ...hotel,
    ...withdrawalsIn(own, waived, { ...flight, ...hotel }),
    ...stayIn(message),
    tripType: flight.tripType ?? (isReturn ? "return" : undefined),
    party: partyLeftIn(message),
    theme: travel.places.some((it) => it.role !== "origin") ? undefined : themeIn(message),
    isCorrection: says(message, "change"),
    startsOver: says(message, "act:start_over"),
    soundsPersonal: says(message, "leisure"),
  };
  const products = [...new Set([...trip.products, ...impliedProducts(message, trip)])];
  const kinds = [...new Set([...products, ...productsInHand(message)])].filter(
    (kind) => !trip.droppedProducts.includes(kind),
  );
  return {
    ...trip,
    products,
    isStayInEachCity: wanted.includes("hotel") && wantsStayInEachCity(message, trip),
    carClass: carClassIn(message, kinds),
    budgets: budgetsIn(message, kinds),
    notices: [...trip.notices, ...noticesIn(message, kinds), ...separateTripOffers(meant)],
  };
}
