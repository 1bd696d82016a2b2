import { unknownPart } from "@/lib/commands/planning";
import type { Refusal } from "@/lib/commands/refusal";
import { refuse } from "@/lib/commands/refusal";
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
import { manifestForParty } from "../checkout/review";
import { chosenTotals } from "../checkout/trip-budget";
import { bundleName, describeBundle } from "../search/describe-bundles";
import { explainNoResults } from "../search/explain-no-results";
import { hasMovedParts, refreshResults } from "../search/refresh-results";
import { overBudget, report, tellOfStaysWithNoNight } from "../search/report";
import { bundlesOnShow, cardsIn, chosenBundleOf } from "../state/bundles";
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
import { cardsMeant, partInFocus, partToChoose } from "../state/references";
import { queryKeyOf } from "../state/searches";
import type { PartCard, State } from "../state/state";
import type { Turn } from "../turn/turn";
import type { Handler, Outcome } from "./outcome";
import { aside } from "./outcome";

// Choosing is not buying: it leads to the review, and no further.

export const selectOptions: Handler<"select"> = (
  state,
  { optionIds, refs, isCorrection },
  context,
) => {
  if (optionIds) return selectById(state, optionIds);
  if (!refs) return refuse("invalid_command", "optionIds: Name at least one option.");
  // The pointer is to a list that the edits beside it are about to replace.
  if (context.isEdited) return {};
  if (cardsOf(state).length === 0) return aside(say("answer.noOptions"));
  const found = (refs.length > 0 ? refs : [{}]).map((ref) =>
    cardsMeant(state, ref, isCorrection ? partInFocus : partToChoose),
  );
  if (found.some(({ length }) => length === 0)) return aside(say("answer.noSuchOption"));
  const cards = [...new Set(found.flat())];
  return isOneForEachPart(cards) ? select(state, cards) : aside(say("ask.whichOption"));
};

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
