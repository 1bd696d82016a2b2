import type { Kind } from "@/lib/travel/offer";
import { LENGTH_UNITS } from "../grammar/date-spec";
import type { Item } from "../grammar/entities";
import type { Intent } from "../intent/intent";
import { intentTo } from "../intent/intent";
import type { Message } from "../roles/message";
import {
  before,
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
import { joinSteps, saidStepsIn } from "./join-steps";
import { keptLegIn } from "./kept-leg";
import { needsSteps } from "./needs-steps";
import type { SaidStep } from "./read-step";
import { hotelIn } from "./read-step";

// Reads a message about several legs, stays or cars, or about one among several.

/** The words that any step uses up, so that they are not read again as the whole trip's. */
function isOfStep(item: Item): boolean {
  const isLength =
    item.entity?.type === "count" &&
    LENGTH_UNITS.some((unit) => item.entity?.type === "count" && unit === item.entity.unit);
  return (
    isLength ||
    holds(item, "place", "dates", "portion") ||
    is(
      item,
      "back",
      "overland",
      "stopover",
      "remove",
      "only",
      "unit:night",
      "prefer:earlier",
      "prefer:later",
      "somewhere",
    )
  );
}

const OF_KIND: Record<Kind, (item: Item, step: SaidStep) => boolean> = {
  flight: (item, step) =>
    holds(item, "time") ||
    is(item, "dayPart") ||
    (step.action === "remove" && productOf(item) === "flight"),
  hotel: (item, step) =>
    productOf(item) === "hotel" ||
    holds(item, "landmark") ||
    is(item, "amenity", "freeCancellation", "airport", "unit:star", "unit:room") ||
    (item.entity?.type === "count" && ["star", "room"].includes(item.entity.unit)) ||
    (holds(item, "money") && step.hotel?.maxNightly !== undefined) ||
    (step.action === "remove" && (is(item, "unit:companion") || holds(item, "count"))),
  car: (item) => productOf(item) === "car" || is(item, "oneWay", "carClass") || holds(item, "time"),
};

function withoutSteps(message: Message, steps: SaidStep[]): Message {
  const used = new Set(
    steps.flatMap((step) =>
      step.clause.items.filter((it) => isOfStep(it) || OF_KIND[step.kind](it, step)),
    ),
  );
  // How the travelers get from one city to the next is their own affair, unless they ask us to book it.
  const isOwnWay = (item: Item, at: number): boolean =>
    is(item, "overland") &&
    !before(message, at, endsClause).some((it) => is(it, "act:book", "add"));
  const items = message.items.map((item, at) =>
    used.has(item) || isOwnWay(item, at) || (is(item, "back") && !isNegated(message, at))
      ? { ...item, entity: undefined, tags: new Set(["filler"]) }
      : item,
  );
  return messageWith(message, items);
}

/** In "the Paris hotel: 4 stars, with breakfast" the wishes are that stay's, though said apart. */
function withLoneStayWishes(steps: SaidStep[], message: Message): SaidStep[] {
  const [only, second] = steps;
  if (only?.kind !== "hotel" || second || only.action === "remove" || says(message, "each"))
    return steps;
  const clause = { ...message, places: only.clause.places };
  return [
    {
      ...only,
      clause: {
        ...clause,
        items: message.items.filter(
          (it) => only.clause.items.includes(it) || productOf(it) !== "flight",
        ),
      },
      hotel: hotelIn(clause),
    },
  ];
}

/** "Does the Florence hotel have a pool?" asks about a stay and does not change it. */
function asksAboutCards(message: Message, steps: SaidStep[]): boolean {
  const isEdit = steps.some(
    (it) =>
      it.start ?? it.end ?? it.nights ?? it.portion ?? it.dropOff ?? it.direction ?? it.extraNights,
  );
  return (
    !isEdit &&
    message.context.shown.length > 0 &&
    optionCommand(message)?.type === "ask_options" &&
    isQuestion(message) &&
    !steps.some((it) => it.action)
  );
}

/** Undefined for a message that needs no steps. */
export function itineraryIn(said: Message): Intent | undefined {
  const kept = said.context.focus ? [] : keptLegIn(said);
  if (kept.length > 0) return { ...intentTo(), steps: kept };
  const own = withMovesMarked(ownWordsOf(said));
  const message = withoutSeparateOrigin(own);
  const clauses = saidStepsIn(message);
  const all = joinSteps(clauses, message);
  if (!needsSteps(all, message.context) || asksAboutCards(message, all)) return undefined;

  const steps = withLoneStayWishes(all, message);
  const wanted = steps.filter((it) => it.action !== "remove" && !it.isVisitOnly);
  const rest = tripIn(withoutSteps(message, [...clauses, ...steps]), [
    ...new Set(wanted.map(({ kind }) => kind)),
  ]);
  const stays = wanted.filter(({ kind }) => kind === "hotel");
  const isAnyNamed = stays.some(({ isNamed }) => isNamed);
  // Nights in a town off the route ask for a bed there, and so for one in the other towns too.
  const isImplied = stays.length > 0 && !isAnyNamed && wanted.some(({ kind }) => kind === "flight");
  return {
    ...rest,
    steps: steps.map(({ clause, refused, isUnsure, ...step }) => step),
    isStayInEachCity:
      isImplied || (rest.isStayInEachCity && (!isAnyNamed || says(message, "each"))),
    notices: [...rest.notices, ...separateTripOffers(own)],
  };
}
