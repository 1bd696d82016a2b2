import { destinationOf } from "@/lib/travel/itinerary";
import { type Intent, intentTo } from "../intent";
import { is } from "../words/word";
import { partyLeftIn } from "./absentees";
import { withoutAsides } from "./asides";
import { budgetsIn } from "./budgets";
import { datesIn } from "./dates";
import { impliedProducts } from "./implied-products";
import { type Message, messageWith, says } from "./message";
import { notesIn, partingNotesIn } from "./notes";
import { withoutParting } from "./partings";
import { placesOf } from "./places";
import { productsInHand, productsOf } from "./products";
import { withoutRemarks } from "./remarks";
import { routeOf, withLegDates } from "./route";
import { movedDates, stayIn } from "./stay";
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
  const hasWayOut =
    says(message, "roundTrip", "outbound") || destinationOf(message.context.request);
  if (!isLone || hasWayOut) return message;
  const items = message.items.map((item) =>
    is(item, "back") ? { ...item, tags: new Set(["go"]) } : item,
  );
  return messageWith(message, items);
}

type Itinerary = Pick<Intent, "places" | "dates" | "onwardLegs" | "times" | "notes"> & {
  isReturn: boolean;
};

function itineraryIn(message: Message, named: Intent["products"]): Itinerary {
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
    route.places.some((it) => it.role !== "origin") &&
    message.context.asked.length === 0 &&
    !says(message, "change", "add");
  const legStarts = route.onward.map((leg) => leg.startsAt);
  const { dates, notes } = datesIn(message, { flies, isFresh, legStarts });
  const dated = withLegDates(route, dates);
  const comesBack =
    flies && route.places.length > 0 && says(message, "back") && !says(message, "not");
  return {
    places: route.places,
    dates: [...dated.dates, ...movedDates(message, dated.dates)],
    onwardLegs: dated.onwardLegs,
    times: timesIn(message, dates),
    notes,
    isReturn: route.isReturn || comesBack,
  };
}

function ownWordsOf(said: Message): Message {
  return withoutRemarks(withoutAsides(said));
}

export function holdsRemark(said: Message): boolean {
  return ownWordsOf(said).items.length < said.items.length;
}

/** All that the words say of the trip, whether or not they are about one. */
export function tripIn(said: Message): Intent {
  const meant = ownWordsOf(said);
  const own = withoutParting(meant);
  const waived = waivedIn(own);
  const message = withoutLoneReturn(withoutWaived(own, waived));
  const named = productsOf(message);
  const { isReturn, ...itinerary } = itineraryIn(message, named.products);
  const flight = flightWishesIn(message);
  const hotel = hotelWishesIn(message);
  const trip: Intent = {
    ...intentTo({ type: "plan" }),
    ...named,
    ...itinerary,
    ...flight,
    ...hotel,
    ...withdrawalsIn(own, waived, { ...flight, ...hotel }),
    ...stayIn(message),
    tripType: flight.tripType ?? (isReturn ? "return" : undefined),
    party: partyLeftIn(message),
    theme: itinerary.places.some((it) => it.role !== "origin") ? undefined : themeIn(message),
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
    carClass: carClassIn(message, kinds),
    budgets: budgetsIn(message, kinds),
    notes: [...trip.notes, ...notesIn(message, kinds), ...partingNotesIn(meant)],
  };
}
