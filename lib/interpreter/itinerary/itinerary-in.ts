import { firstTravelDay } from "@/lib/travel/itinerary";
import type { Kind } from "@/lib/travel/offer";
import { weigh } from "../clauses/weigh";
import { LENGTH_UNITS } from "../grammar/date-spec";
import type { Item } from "../grammar/entities";
import type { Intent } from "../intent/intent";
import { intentTo } from "../intent/intent";
import { isTimed, type Step } from "../intent/step";
import { partIn, townOf } from "../intent/towns";
import type { Unit } from "../lexicon/tags";
import { hasDestination } from "../roles/asides";
import { describesTrip } from "../roles/commands";
import type { Message } from "../roles/message";
import {
  before,
  clauseAround,
  endsClause,
  holds,
  isNegated,
  isQuestion,
  messageWith,
  productOf,
  says,
} from "../roles/message";
import { optionCommand } from "../roles/options";
import { separateTripOffers, withoutSeparateOrigin } from "../roles/separate-origins";
import { withMovesMarked } from "../roles/stay";
import { ownWordsOf, tripIn } from "../roles/trip";
import { is } from "../words/word";
import { withoutDayTrips } from "./day-trips";
import { flownOrStayed } from "./flown-or-stayed";
import { withFurtherStay } from "./further-stay";
import { joinSteps } from "./join-steps";
import { keptLegIn } from "./kept-leg";
import { lodgedNightsIn } from "./lodged-nights";
import { withoutUnchanged } from "./narration";
import { needsSteps } from "./needs-steps";
import type { SaidStep } from "./read-step";
import { saidStepsIn } from "./read-step";
import { reorderingIn } from "./reordering";
import { withNightsShared } from "./shared-nights";
import { countsHotels, hotelIn } from "./step-kind";

// Reads a message about several legs, stays or cars, or about one among several. Each clause about
// a part becomes a step, and roles/ reads what is left, such as the party and the cabin.

function counts({ entity }: Item, ...units: Unit[]): boolean {
  return entity?.type === "count" && units.includes(entity.unit);
}

function isOfAnyStep(item: Item): boolean {
  return (
    counts(item, ...LENGTH_UNITS) ||
    holds(item, "place", "dates", "portion") ||
    is(
      item,
      "back",
      "overland",
      "transport",
      "stopover",
      "remove",
      "only",
      "unit:night",
      "somewhere",
    ) ||
    is(item, "prefer:earlier", "prefer:later", "step")
  );
}

/** The further words that a step of each kind uses up. */
const IS_OF_STEP: Record<Kind, (item: Item, step: Step) => boolean> = {
  flight: (item) =>
    holds(item, "time") || is(item, "dayPart", "stay") || productOf(item) === "flight",
  hotel: (item, { action, hotel }) =>
    productOf(item) === "hotel" ||
    holds(item, "landmark") ||
    counts(item, "star", "room") ||
    is(item, "amenity", "freeCancellation", "airport", "unit:star", "unit:room") ||
    (holds(item, "money") && hotel?.maxNightly !== undefined) ||
    (action === "remove" && (is(item, "unit:companion") || counts(item, "companion"))),
  car: (item) => productOf(item) === "car" || is(item, "oneWay", "carClass") || holds(item, "time"),
};

/** Beside a change to one part, "the conference is on the 4th" moves no trip that has its days. */
function explainsDay(message: Message, at: number, used: Set<Item>): boolean {
  const { items, context } = message;
  const dayAt = is(items[at], "dayPart") ? at - 1 : at;
  if (!holds(items[dayAt], "dates") || !firstTravelDay(context.plan)) return false;
  const clause = clauseAround(message, dayAt);
  const isOfStep = clause.some((it) => used.has(it));
  return isOfStep || !clause.some((it) => is(it, "go", "leave", "back", "change", "product"));
}

/** On a trip in hand, "because the flight leaves from there" and "I'm staying with friends" add nothing. */
function isMentionedInPassing(message: Message, at: number): boolean {
  const item = message.items[at];
  const isPerson = is(item, "unit:companion", "unit:child");
  if (!hasDestination(message) || !(productOf(item) || isPerson)) return false;
  const clause = clauseAround(message, at);
  if (isPerson)
    return (
      is(message.items[at - 1], "my", "with", "the") &&
      !clause.some((it) => is(it, "joining", "add", "for", "having", "absent"))
    );
  const isAskedFor = clause.some((it) =>
    is(
      it,
      "want",
      "add",
      "too",
      "with",
      "a",
      "each",
      "seek",
      "please",
      "act:book",
      "not",
      "remove",
    ),
  );
  return !isAskedFor && clause.some((it) => is(it, "the", "my"));
}

/** Blanks the words of the steps, so that they are not read again as the whole trip's. */
function withoutSteps(message: Message, steps: SaidStep[]): Message {
  const used = new Set(
    steps.flatMap((step) =>
      step.clause.items.filter((it) => isOfAnyStep(it) || IS_OF_STEP[step.kind](it, step)),
    ),
  );
  const hotelsAreCounted = countsHotels(message);
  const items = message.items.map((item, at) => {
    const isUsed =
      explainsDay(message, at, used) ||
      isMentionedInPassing(message, at) ||
      // 两间饭店 counts hotels, and no rooms.
      (hotelsAreCounted && (counts(item, "room") || is(item, "unit:room"))) ||
      used.has(item) ||
      isOwnWay(message, at) ||
      (is(item, "back") && !isNegated(message, at));
    return isUsed ? { ...item, entity: undefined, tags: new Set(["filler"]) } : item;
  });
  return messageWith(message, items);
}

/** A train between two towns is the travelers' own affair, unless they ask us to book it. */
export function isOwnWay(message: Message, at: number): boolean {
  const isOrdered = before(message, at, endsClause).some((it) => is(it, "act:book", "add"));
  return is(message.items[at], "overland") && !isOrdered;
}

/** In "the Paris hotel: 4 stars, with breakfast" the wishes are that stay's, though said apart. */
function withLoneStayWishes(steps: SaidStep[], message: Message): SaidStep[] {
  const [only, second] = steps;
  if (!only || second || only.action === "remove" || says(message, "each")) return steps;
  const { context } = message;
  const hotel = hotelIn(message);
  const isOfStay =
    only.isUnsure && hotel && partIn(context.plan, "hotel", townOf(only.place, context));
  if (only.kind !== "hotel" && !isOfStay) return steps;
  return [{ ...only, kind: "hotel", clause: { ...only.clause, ...message }, hotel }];
}

/** "Does the Florence hotel have a pool?" asks about a stay and does not change it. */
function asksAboutCards(message: Message, steps: Step[]): boolean {
  const isEdit = steps.some(
    (it) =>
      it.action ??
      it.start ??
      it.end ??
      it.nights ??
      it.extraNights ??
      it.portion ??
      it.dropOff ??
      it.direction,
  );
  if (isEdit || message.context.shown.length === 0 || !isQuestion(message)) return false;
  return optionCommand(message)?.type === "ask_options";
}

/** A hotel that names no town is for every town, and so is one that nights off the route imply. */
function sleepsInEachCity(message: Message, wanted: Step[], rest: Intent): boolean {
  const stays = wanted.filter(({ kind }) => kind === "hotel");
  if (stays.some(({ isNamed }) => isNamed)) return !!rest.isStayInEachCity && says(message, "each");
  return (
    !!rest.isStayInEachCity || (stays.length > 0 && wanted.some(({ kind }) => kind === "flight"))
  );
}

function intentBesideDayTrip(rest: Message): Intent {
  const trip = tripIn(rest);
  return describesTrip(rest, trip)
    ? trip
    : intentTo(undefined, [{ type: "note", about: "remark" }]);
}

type Steps = { own: Message; message: Message; said: SaidStep[]; steps: SaidStep[] };

/** `steps` is empty for a message that needs none. */
function stepsIn(typed: Message): Steps {
  const own = withMovesMarked(ownWordsOf(withoutUnchanged(typed)));
  const message = withoutSeparateOrigin(own);
  const said = saidStepsIn(message);
  const shared = withNightsShared(joinSteps(said, message), message);
  const joined = flownOrStayed(withFurtherStay(shared, message), message);
  const steps = withLoneStayWishes(joined, message);
  const isNeeded = needsSteps(steps, message.context) && !asksAboutCards(message, steps);
  return { own, message, said, steps: isNeeded ? steps : [] };
}

/** The words of the clauses that give a trip another shape. None of them is about an option. */
export function reshapingWordsIn(message: Message): Item[] {
  if (lodgedNightsIn(message).length > 0 || reorderingIn(message).length > 0) return message.items;
  return stepsIn(weigh(message).meant).steps.flatMap((step) =>
    (step.kind === "hotel" && isTimed(step)) || (step.isStopover && step.nights) || step.dropOff
      ? step.clause.items
      : [],
  );
}

/** Undefined for a message that needs no steps. Words typed into a chip never do. */
export function itineraryIn(typed: Message): Intent | undefined {
  if (typed.context.focus) return undefined;
  const kept = [...keptLegIn(typed), ...reorderingIn(typed)];
  if (kept.length > 0) return { ...intentTo(), steps: kept };
  const stayed = withoutDayTrips(typed);
  if (stayed !== typed) return itineraryIn(stayed) ?? intentBesideDayTrip(stayed);
  const { own, message, said, steps } = stepsIn(typed);
  if (steps.length === 0) return undefined;
  const wanted = steps.filter((it) => it.action !== "remove" && !it.isVisitOnly);
  const kinds = new Set(wanted.map(({ kind }) => kind));
  const rest = tripIn(withoutSteps(message, [...said, ...steps]), [...kinds]);
  return {
    ...rest,
    // "One way there and one way back" comes back.
    tripType:
      wanted.some(({ direction }) => direction) && rest.tripType === "one_way"
        ? undefined
        : rest.tripType,
    // "Our honeymoon" asks for no ideas once the towns are named, and "scrap that flight" ends no trip.
    theme: undefined,
    // "No flights in between" leaves the ones that were asked for.
    droppedProducts: rest.droppedProducts.filter((kind) => !kinds.has(kind)),
    startsOver: rest.startsOver && wanted.length === steps.length,
    steps: steps.map(({ clause, refused, isUnsure, ...step }) => step),
    isStayInEachCity: sleepsInEachCity(message, wanted, rest),
    notices: [...rest.notices, ...separateTripOffers(own)],
  };
}
