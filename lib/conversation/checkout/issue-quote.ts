import type { OfferProblem, QuoteDraft } from "@/lib/booking/checkout/draft-quote";
import { draftQuote } from "@/lib/booking/checkout/draft-quote";
import { summarizeQuote } from "@/lib/booking/quote";
import { saveQuote } from "@/lib/booking/quote-store";
import { findingStatement } from "@/lib/replies/finding-statements";
import { quoteStatements } from "@/lib/replies/quote-statements";
import type { Statement } from "@/lib/replies/statement";
import { say } from "@/lib/replies/statement";
import { offerChangeStatements, offerProblemStatements } from "@/lib/replies/trip-statements";
import { SUPPLIER_NAMES } from "@/lib/replies/vocabulary";
import { suppliersFor } from "@/lib/suppliers/connect/registry";
import { seatsAmong } from "@/lib/travel/extra";
import { extrasOf } from "@/lib/travel/extras/price";
import type { Manifest } from "@/lib/travel/party";
import { findPart } from "@/lib/travel/plan";
import { standingParts } from "@/lib/trips/orders";
import { followChoiceWithExtras } from "../extras/follow-choice";
import { forgetMenu } from "../extras/load-menu";
import { flightsWithStaleExtras, quotedExtrasStatements } from "../extras/tell-quoted";
import { offerAlternatives, refreshCards, renewLapsed } from "../search/alternatives";
import { promptToChoose } from "../search/prompt-to-choose";
import { offerExchange } from "../servicing/exchange";
import { journeyWith } from "../servicing/journeys";
import type { Change } from "../servicing/quote-change";
import { changeOf, tellWhatIsReplaced } from "../servicing/quote-change";
import { isAllChosen, selectedCard, selectedCards } from "../state/cards";
import { offerWithPicks } from "../state/extras";
import { isChanging, journeyInHand } from "../state/phase";
import { limitIn } from "../state/searches";
import type { PartCard } from "../state/state";
import type { Turn } from "../turn/turn";
import { withdrawQuote } from "../turn/withdraw-quote";
import type { BundleTerms } from "./bundle-terms";
import { bundleTerms } from "./bundle-terms";
import { tellManifestProblems } from "./manifest-problems";
import { suggestMends } from "./mends";
import { giveOrganiserNotice } from "./organiser-notice";

type Checkout = {
  cards: PartCard[];
  manifest: Manifest;
  subject: string;
  /** Its seats and bags have just been looked up again. */
  isRenewed?: boolean;
};

/** Prices the choices again with their suppliers, and puts the result to the traveler. */
export async function issueQuote(turn: Turn, checkout: Checkout): Promise<void> {
  const { scope, conversationId, policy } = turn;
  const { cards, manifest } = checkout;
  const change = await changeInHand(turn, cards);
  if (change === "unanswered") return withdrawQuote(turn);
  const end = turn.begin({ type: "quote" });
  const bundle = await bundleTerms(turn);
  const draft = await draftQuote(scope, {
    conversationId,
    manifest,
    policy,
    change,
    choices: cards.map((card) => ({
      partId: card.partId,
      offer: offerWithPicks(turn.state, card),
    })),
    requests: turn.state.plan.requests,
    keep: turn.state.survivors?.tripId,
    budget: limitIn(scope, turn.state.plan.budget),
    discountsFor: bundle?.discountsFor,
  });
  end({ kind: "done", kept: Number(draft.kind === "quoted") });
  turn.audit(...draft.audit);
  turn.update({ travelerFaults: undefined });
  if (draft.kind === "quoted") return presentQuote(turn, checkout, draft, bundle);

  withdrawQuote(turn);
  switch (draft.kind) {
    case "manifest_invalid":
      return tellManifestProblems(turn, manifest, draft.problems);
    case "impossible":
      // A driver's age is mended in the travelers' form, which must stay open for that.
      turn.update({ isUnquotable: draft.findings.some((finding) => !("driver" in finding)) });
      turn.say(...draft.findings.map(findingStatement));
      return suggestMends(turn, draft.findings);
    case "nothing_to_keep":
      turn.update({ survivors: undefined });
      turn.say(say("checkout.nothingToKeep"));
      return turn.suggest(say("tap.retry"), { type: "retry_search" });
    case "unavailable":
      return replaceUnavailable(turn, checkout, draft.problems);
  }
}

function cardsFor(cards: PartCard[], parts: { partId: string }[]): PartCard[] {
  return cards.filter((card) => parts.some(({ partId }) => partId === card.partId));
}

async function presentQuote(
  turn: Turn,
  checkout: Checkout,
  { quote, changes }: Extract<QuoteDraft, { kind: "quoted" }>,
  bundle: BundleTerms | undefined,
): Promise<void> {
  const { cards, manifest, subject } = checkout;
  turn.say(...offerChangeStatements(changes));
  await refreshCards(turn, cardsFor(cards, changes));
  if (cards.some(({ id, partId }) => selectedCard(turn.state, partId)?.id !== id)) {
    withdrawQuote(turn);
    return promptToChoose(turn);
  }
  const summary = summarizeQuote(quote);
  const stale = checkout.isRenewed ? [] : flightsWithStaleExtras(turn, summary);
  if (stale.length > 0) return requoteExtras(turn, checkout, stale);
  turn.say(...summary.warnings.map(findingStatement));
  turn.say(
    ...quoteStatements(summary),
    ...quotedExtrasStatements(summary),
    ...requestStatements(turn, cards, manifest),
  );
  bundle?.record(quote);
  await giveOrganiserNotice(turn, quote);
  tellWhatIsReplaced(turn, summary);
  if (isChanging(turn.state)) turn.suggest(say("servicing.tapKeep"), { type: "keep_trip" });
  offerExchange(turn, summary);
  turn.add(say("checkout.pressConfirm"));
  turn.update({ quotedFor: subject });
  turn.writes.push((tx) => saveQuote(tx, quote));
}

/** A seat has gone or a fee has moved: the picks are brought up to date, and quoted once more. */
async function requoteExtras(turn: Turn, checkout: Checkout, stale: PartCard[]): Promise<void> {
  turn.say(say("extras.changed"));
  for (const { partId } of stale) forgetMenu(turn, partId);
  await refreshCards(
    turn,
    stale.filter(({ offer }) => extrasOf(offer).length > 0),
  );
  await followChoiceWithExtras(turn);
  if (isAllChosen(turn.state))
    return issueQuote(turn, { ...checkout, cards: selectedCards(turn.state), isRenewed: true });
  withdrawQuote(turn);
  promptToChoose(turn);
}

async function replaceUnavailable(
  turn: Turn,
  checkout: Checkout,
  problems: OfferProblem[],
): Promise<void> {
  const gone = cardsFor(
    checkout.cards,
    problems.filter(({ reason }) => reason === "gone"),
  );
  if (await renewLapsed(turn, gone)) {
    if (!isAllChosen(turn.state)) return promptToChoose(turn);
    return issueQuote(turn, { ...checkout, cards: selectedCards(turn.state) });
  }
  turn.say(...offerProblemStatements(problems));
  const lost = cardsFor(
    checkout.cards,
    problems.filter(({ reason }) => reason !== "unpriced"),
  );
  if (lost.length === 0) turn.suggest(say("tap.retry"), { type: "review" });
  await offerAlternatives(
    turn,
    lost,
    problems.every(({ reason }) => reason !== "out_of_policy"),
  );
  promptToChoose(turn);
}

/** A change gives up each booked part that it buys anew, or that the plan no longer has. */
async function changeInHand(
  turn: Turn,
  cards: PartCard[],
): Promise<Change | "unanswered" | undefined> {
  const { state } = turn;
  // Keeping what a failed change bought completes that change.
  const tripId = isChanging(state) ? journeyInHand(state) : state.survivors?.tripId;
  const journey = tripId && (await journeyWith(turn, tripId));
  if (!journey) return undefined;
  const bought = [...cards.map(({ partId }) => partId), ...(state.survivors?.partIds ?? [])];
  const partIds = standingParts(journey)
    .map(({ partId }) => partId)
    .filter((id) => bought.includes(id) || (isChanging(state) && !findPart(state.plan, id)));
  return (await changeOf(turn, journey, partIds)) ?? "unanswered";
}

const REQUESTS = ["meal", "seat", "loyalty"] as const;

/** Which wishes reach the airline. Even those are requests, and never called confirmed. */
function requestStatements(
  turn: Turn,
  cards: PartCard[],
  manifest: Manifest,
): (Statement | false)[] {
  const hasSeats = cards.some(
    (card) => seatsAmong(extrasOf(offerWithPicks(turn.state, card))).length > 0,
  );
  const made = REQUESTS.filter(
    (request) =>
      manifest.travelers.some((one) => one[request]) && !(request === "seat" && hasSeats),
  );
  const ports = suppliersFor(turn.scope).flights.filter(({ supplier }) =>
    cards.some(({ offer }) => offer.kind === "flight" && offer.supplier === supplier),
  );
  return ports.flatMap(({ supplier, passesOn = [] }) =>
    [true, false].map((isTaken) => {
      // A meal that is not taken goes to a person, as other special requests do.
      const requests = made.filter(
        (request) => passesOn.includes(request) === isTaken && (isTaken || request !== "meal"),
      );
      const key = isTaken ? "checkout.requestsPassedOn" : "checkout.requestsNotPassedOn";
      const all = requests.map((request) => say(`word.${request}Request`));
      return all.length > 0 && say(key, { requests: { all }, supplier: SUPPLIER_NAMES[supplier] });
    }),
  );
}
