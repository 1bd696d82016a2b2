import type { OptionRef } from "@/lib/commands/command";
import { unknownPart } from "@/lib/commands/planning";
import type { Refusal } from "@/lib/commands/refusal";
import { isRefusal, refuse } from "@/lib/commands/refusal";
import { digestOf } from "@/lib/platform/digest";
import { findingStatement } from "@/lib/replies/finding-statements";
import type { Statement } from "@/lib/replies/statement";
import { say } from "@/lib/replies/statement";
import type { Bundle } from "@/lib/shopping/bundles/bundle";
import { firstNightOf, landingDayOf, spanOf, staysOf } from "@/lib/travel/itinerary";
import { nameOf } from "@/lib/travel/offer";
import type { Part, Plan } from "@/lib/travel/plan";
import { findPart, partsOfKind } from "@/lib/travel/plan";
import { checkTrip } from "@/lib/trip-check/check-trip";
import { suggestMends } from "../checkout/mends";
import { manifestForParty, review } from "../checkout/review";
import { chosenTotals } from "../checkout/trip-budget";
import { bundleName, describeBundle } from "../search/describe-bundles";
import { explainNoResults } from "../search/explain-no-results";
import { hasMovedParts, refreshResults } from "../search/refresh-results";
import { overBudget, report, tellOfStaysWithNoNight } from "../search/report";
import { seekDescribed } from "../search/seek-described";
import { bundlesOnShow, cardsIn, chosenBundleOf } from "../state/bundles";
import { choiceTap, numbered } from "../state/card-words";
import {
  cardsOf,
  isAllChosen,
  openParts,
  selectedCard,
  selectedCards,
  unchosenParts,
  withChoice,
  withoutChoices,
} from "../state/cards";
import { chipFacts, chipKey } from "../state/chips";
import { withCarFitted, withCarsFollowing } from "../state/fit-car";
import { isChanging } from "../state/phase";
import {
  cardsMeant,
  forEachPart,
  isDescriptive,
  partInFocus,
  partToChoose,
} from "../state/references";
import { queryKeyOf } from "../state/searches";
import type { PartCard, State } from "../state/state";
import type { Turn } from "../turn/turn";
import type { Handler, HandlerContext, Outcome } from "./outcome";
import { aside, doing } from "./outcome";
import { nextLegOf } from "./show-variants";

// Choosing is not buying: it leads to the review, and no further.

const MAX_CHOICE_TAPS = 3;

export const selectOptions: Handler<"select"> = (
  state,
  { optionIds, refs, isCorrection },
  context,
) => {
  if (optionIds) return selectById(state, optionIds);
  if (!refs) return refuse("invalid_command", "optionIds: Name at least one option.");
  const named = (refs.length > 0 ? refs : [{}]).flatMap((ref) => forEachPart(state, ref));
  const likelyPart = isCorrection ? partInFocus : partToChoose;
  // Beside edits, a number or a name is of the cards on show, and a description of those to come.
  if (context.isEdited && refs.some((ref) => ref.isPick || isDescriptive(ref)))
    return {
      closing: async (turn) =>
        void ((await selectNow(turn, refs, context)) && (await review(turn))),
    };
  if (cardsOf(state).length === 0) return context.isEdited ? {} : aside(say("answer.noOptions"));

  const found = named.map((ref) => preferFocused(state, cardsMeant(state, ref, likelyPart)));
  const missing = named.find((_, at) => found[at]?.length === 0);
  if (missing) return doing("resume", (turn) => offerDescribed(turn, missing, likelyPart));
  const doubtful = found.find(({ length }) => length > 1);
  const cards = [...new Set(found.filter(({ length }) => length === 1).flat())];
  if (!isOneForEachPart(cards)) return doing("resume", (turn) => askWhich(turn, cards));
  const nextLeg = !doubtful && cards.length === 1 && cards[0] && nextLegOf(state, cards[0]);
  if (nextLeg) return nextLeg;
  if (!doubtful)
    return named.every(({ isPick }) => isPick)
      ? selectPicks(state, cards, context)
      : select(state, cards);
  const asking = { closing: (turn: Turn) => void askWhich(turn, doubtful) };
  return cards.length > 0
    ? { ...select(state, cards), ...asking }
    : doing("resume", (turn) => askWhich(turn, doubtful));
};

/** Of several cards that fit, the one being talked about is meant. */
function preferFocused(state: State, cards: PartCard[]): PartCard[] {
  const focused = cards.filter(({ id }) => state.focusIds.includes(id));
  return focused.length === 1 ? focused : cards;
}

/** A car is picked once it has been fitted to the flights, since a chosen one keeps its hours. */
function selectPicks(state: State, cards: PartCard[], context: HandlerContext): Outcome {
  const cars = cards.filter(({ offer }) => offer.kind === "car");
  if (cars.length === 0 || cards.every(({ offer }) => offer.kind !== "flight"))
    return select(state, cards);
  const first = select(
    state,
    cards.filter((card) => !cars.includes(card)),
  );
  return {
    ...first,
    async effect(turn) {
      await first.effect?.(turn);
      await selectNow(
        turn,
        cars.map(({ partId }) => ({ partId, isPick: true })),
        context,
      );
      return undefined;
    },
  };
}

/** Chooses among the cards that this turn has brought. False if it could not. */
async function selectNow(turn: Turn, refs: OptionRef[], context: HandlerContext): Promise<boolean> {
  if (cardsOf(turn.state).length === 0) return false;
  const outcome = selectOptions(
    turn.state,
    { type: "select", refs },
    { ...context, isEdited: false },
  );
  if (isRefusal(outcome)) return false;
  turn.state = outcome.state ?? turn.state;
  for (const paragraph of outcome.say ?? []) turn.say(...paragraph);
  await outcome.effect?.(turn);
  return outcome.state !== undefined;
}

/** What was never on show is offered, and not chosen unseen. */
async function offerDescribed(
  turn: Turn,
  ref: OptionRef,
  likelyPart: typeof partInFocus,
): Promise<void> {
  await seekDescribed(turn, ref, likelyPart);
  const { state } = turn;
  const [card] = cardsMeant(state, ref, likelyPart);
  if (!card) return turn.say(say("answer.noSuchOption"));
  turn.update({ focusIds: [card.id] });
  turn.say(
    say("answer.foundAnother", { name: numbered(state, card), price: card.offer.price.total }),
  );
  turn.suggest(...choiceTap(state, card));
}

function askWhich(turn: Turn, cards: PartCard[]): void {
  turn.say(say("ask.whichOption"));
  turn.update({ focusIds: cards.map(({ id }) => id) });
  for (const card of cards.slice(0, MAX_CHOICE_TAPS)) turn.suggest(...choiceTap(turn.state, card));
}

function selectById(state: State, optionIds: string[]): Outcome | Refusal {
  const cards = cardsOf(state).filter(({ id }) => optionIds.includes(id));
  if (cards.length < new Set(optionIds).size) {
    return refuse("unknown_option", "optionIds: That option is not on offer in this conversation.");
  }
  if (!isOneForEachPart(cards))
    return refuse("unknown_option", "optionIds: Choose only one for each part.");
  return select(state, cards);
}

function isOneForEachPart(cards: PartCard[]): boolean {
  return new Set(cards.map(({ partId }) => partId)).size === cards.length;
}

export const selectBundle: Handler<"select_bundle"> = (state, { bundleId }) => {
  const bundle = bundlesOnShow(state).find(({ id }) => id === bundleId);
  if (!bundle)
    return refuse("unknown_option", "bundleId: That package is not on offer in this conversation.");
  return select(state, cardsIn(state, bundle), bundle);
};

export const unselectOptions: Handler<"unselect"> = (state, { partIds }) => {
  const stranger = partIds?.find((id) => !findPart(state.plan, id));
  if (stranger) return unknownPart(stranger);
  return {
    state: { ...withoutChoices(state, partIds), isSettled: false },
    say: [[say("chat.okay")]],
    next: "review",
  };
};

function select(state: State, cards: PartCard[], asBundle?: Bundle): Outcome {
  const chosen = { ...cards.reduce(withChoice, state), chosenBundle: asBundle };
  const [was, bundle] = [chosenBundleOf(state), chosenBundleOf(chosen)];
  const isSamePrice = was?.id === bundle?.id && was?.total.minor === bundle?.total.minor;
  const fresh = cards.filter(({ id, partId }) => selectedCard(state, partId)?.id !== id);
  const each = (fresh.length > 0 ? fresh : cards).map(({ offer }) =>
    say("checkout.chose", { name: nameOf(offer), price: offer.price.total }),
  );
  const saving =
    bundle?.saving &&
    say("bundle.madeUp", { name: bundleName(bundle), total: bundle.total, saving: bundle.saving });
  return {
    state: {
      ...chosen,
      chosenBundle: bundle,
      reopenedPartId: undefined,
      isSettled: false,
      // After a package, "book it" must not choose one of its parts again.
      focusIds: asBundle ? [] : cards.slice(-1).map(({ id }) => id),
      quotedFor: isSamePrice ? state.quotedFor : undefined,
    },
    say: [
      asBundle ? describeBundle(state, asBundle, "chose") : [...each, saving],
      [!bundle && was?.saving && say("bundle.left")],
    ],
    next: "review",
    async effect(turn) {
      const moved = cards.some(({ offer }) => offer.kind === "flight")
        ? await followFlights(turn, state.plan)
        : [];
      warnEarly(turn);
      for (const part of unchosenParts(turn.state))
        if (!moved.includes(part.id)) explainNoResults(turn, part);
      return undefined;
    },
  };
}

/** What the review would warn of is said before the travelers' form has to be filled in. */
function warnEarly(turn: Turn): void {
  const { state } = turn;
  const isWhole = isAllChosen(state) && !isChanging(state);
  if (isWhole && manifestForParty(state)) return;
  const over = overBudget(turn, chosenTotals(state));
  turn.say(over && say("checkout.overBudget", over));
  if (!isWhole) return;
  const findings = checkTrip({
    parts: selectedCards(state).map(({ partId, offer }) => ({ partId, listing: offer })),
  });
  turn.say(...findings.map(findingStatement));
  suggestMends(turn, findings);
}

/** Stays and cars were searched for the likeliest flights. Those that these do not suit move. */
async function followFlights(turn: Turn, before: Plan): Promise<string[]> {
  // Edits beside the choice have made its search stale, and the turn's own search will follow.
  const isStale = (part: Part): boolean =>
    part.kind === "flight" &&
    queryKeyOf(turn.state, part, turn.scope) !== turn.state.searches[part.id]?.results.queryKey;

  if (openParts(turn.state).some(isStale)) return [];
  turn.update({ plan: withCarsFollowing(turn.state) });
  const { plan } = turn.state;
  turn.say(...landingsAwayFromStays(plan));
  if (!hasMovedParts(turn)) return [];

  const old = new Map(chipFacts(before).map((fact) => [chipKey(fact), digestOf(fact.value)]));
  const changed = chipFacts(plan).filter((fact) => old.get(chipKey(fact)) !== digestOf(fact.value));
  turn.update({ changedChips: changed.map(chipKey) });
  const refreshed = await refreshResults(turn);
  turn.add(
    ...whyMoved(
      plan,
      refreshed.map(({ part }) => part),
    ),
  );
  report(
    turn,
    refreshed.map((result) => ({ ...result, cheapestBefore: undefined })),
  );
  tellOfStaysWithNoNight(turn);
  return refreshed.map(({ part }) => part.id);
}

function whyMoved(plan: Plan, parts: Part[]): (Statement | false)[] {
  const stay = parts.find(({ kind }) => kind === "hotel");
  const { start } = stay ? spanOf(plan, stay) : {};
  return [
    !!start && say("shop.searchedAgain", { day: { day: start } }),
    parts.some(({ kind }) => kind === "car") && say("shop.carFitted"),
  ];
}

/** A check-in that the traveler stated does not follow the flight, so a gap is pointed out. */
function landingsAwayFromStays(plan: Plan): Statement[] {
  const stays = staysOf(plan);
  return stays.flatMap((stay) => {
    const { checkIn, visit } = stay;
    const landsOn = visit?.arrival.chosen && landingDayOf(visit.arrival);
    const isFirst = stays.find((other) => other.visit === visit) === stay;
    if (
      !landsOn ||
      !checkIn ||
      !isFirst ||
      [landsOn, firstNightOf(visit.arrival)].includes(checkIn)
    )
      return [];
    return say("shop.landsOnOtherDay", { landsOn: { day: landsOn }, day: { day: checkIn } });
  });
}

/** A car that has been chosen is fitted only when asked, since other hours are another price. */
export const fitCar: Handler<"fit_car"> = (state) => ({
  state: { ...state, plan: partsOfKind(state.plan, "car").reduce(withCarFitted, state.plan) },
  say: [[say("shop.carFitted")]],
  edit: {},
});
