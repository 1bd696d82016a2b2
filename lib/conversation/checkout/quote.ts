import { draftQuote } from "@/lib/booking/draft-quote";
import { summarizeQuote } from "@/lib/booking/quote";
import { saveQuote } from "@/lib/booking/quote-store";
import { kindsOf } from "@/lib/conversation/servicing/journeys";
import { findingStatement } from "@/lib/replies/finding-statements";
import { type Statement, say } from "@/lib/replies/statement";
import {
  manifestStatements,
  offerChangeStatements,
  offerProblemStatements,
} from "@/lib/replies/trip-statements";
import { SUPPLIER_NAMES } from "@/lib/replies/vocabulary";
import type { Card } from "@/lib/shopping/search-results";
import { suppliersFor } from "@/lib/suppliers/registry";
import type { Manifest } from "@/lib/travel/party";
import { giveOrganiserNotice } from "../bundles/organiser";
import { bundleTerms } from "../bundles/quote";
import { promptToChoose } from "../planning/next-step";
import { offerExchange } from "../servicing/exchange";
import { type Change, changeOf, journeyWith, tellWhatIsReplaced } from "../servicing/quotes";
import { selectedCard, selectedCards, unchosenKinds } from "../state";
import type { Turn } from "../turn/turn";
import { offerAlternatives, refreshCards, renewLapsed } from "./alternatives";
import { quoteStatements } from "./quote-words";
import { withdrawQuote } from "./withdraw";

type Checkout = { cards: Card[]; manifest: Manifest; subject: string };

/** Prices the choices again with their suppliers, and puts the result to the traveler. */
export async function issueQuote(
  turn: Turn,
  { cards, manifest, subject }: Checkout,
): Promise<void> {
  const { state, scope, conversationId, policy } = turn;
  const change = await changeInHand(turn, cards);
  if (change === "unanswered") return withdrawQuote(turn);
  const end = turn.begin({ type: "quote" });
  const offers = cards.map(({ offer }) => offer);
  const keep = state.survivors?.tripId;
  const bundle = await bundleTerms(turn);
  const choices = offers.map((offer) => ({ partId: `${offer.kind}-1`, offer }));
  const request = { conversationId, choices, manifest, policy, keep, change };
  const draft = await draftQuote(scope, { ...request, discountsFor: bundle?.discountsFor });
  end({ kind: "done", kept: Number(draft.kind === "quoted") });
  turn.audit(...draft.audit);
  const among = (named: { key: string }[]): Card[] =>
    cards.filter(({ offer }) => named.some(({ key }) => key === offer.key));

  if (draft.kind === "quoted") {
    turn.say(...offerChangeStatements(draft.changes));
    await refreshCards(turn, among(draft.changes));
    if (cards.some(({ id, offer }) => selectedCard(state, offer.kind)?.id !== id)) {
      withdrawQuote(turn);
      return promptToChoose(turn);
    }
    const summary = summarizeQuote(draft.quote);
    turn.say(...summary.warnings.map(findingStatement));
    turn.say(...quoteStatements(summary), ...requestStatements(turn, cards, manifest));
    bundle?.record(draft.quote);
    await giveOrganiserNotice(turn, draft.quote);
    tellWhatIsReplaced(turn, summary);
    if (state.changing) turn.suggest(say("servicing.tapKeep"), { type: "keep_trip" });
    offerExchange(turn, summary);
    turn.add(say("checkout.pressConfirm"));
    state.quotedFor = subject;
    turn.writes.push((tx) => saveQuote(tx, draft.quote));
    return;
  }
  withdrawQuote(turn);
  if (draft.kind === "manifest_invalid") {
    turn.say(...manifestStatements(draft.problems));
  } else if (draft.kind === "impossible") {
    turn.say(...draft.findings.map(findingStatement));
  } else if (draft.kind === "nothing_to_keep") {
    state.survivors = undefined;
    turn.say(say("checkout.nothingToKeep"));
    turn.suggest(say("tap.retry"), { type: "retry_search" });
  } else if (
    await renewLapsed(turn, among(draft.problems.filter(({ reason }) => reason === "gone")))
  ) {
    if (unchosenKinds(state).length > 0) promptToChoose(turn);
    else await issueQuote(turn, { cards: selectedCards(state), manifest, subject });
  } else {
    turn.say(...offerProblemStatements(draft.problems));
    const lost = among(draft.problems.filter(({ reason }) => reason !== "unpriced"));
    if (lost.length === 0) turn.suggest(say("tap.retry"), { type: "review" });
    const isGone = draft.problems.every(({ reason }) => reason !== "out_of_policy");
    await offerAlternatives(turn, lost, isGone);
    promptToChoose(turn);
  }
}

/** A change gives up each booked part that it buys anew, or that the plan no longer asks for. */
async function changeInHand(turn: Turn, cards: Card[]): Promise<Change | "unanswered" | undefined> {
  const { changing, journeyId, request, survivors } = turn.state;
  // Keeping what a failed change bought completes that change.
  const tripId = changing ? journeyId : survivors?.tripId;
  const journey = tripId && (await journeyWith(turn, tripId));
  if (!journey) return undefined;
  const bought = [...cards.map(({ offer }) => offer.kind), ...(survivors?.kinds ?? [])];
  const kinds = kindsOf(journey).filter(
    (kind) => bought.includes(kind) || (changing && !request[kind]),
  );
  return (await changeOf(turn, journey, kinds)) ?? "unanswered";
}

const REQUESTS = ["meal", "seat", "loyalty"] as const;

/** Which wishes reach the airline. Even those are requests, and never called confirmed. */
function requestStatements(turn: Turn, cards: Card[], manifest: Manifest): (Statement | false)[] {
  const supplier = cards.find(({ offer }) => offer.kind === "flight")?.offer.supplier;
  if (!supplier) return [];
  const port = suppliersFor(turn.scope).flights.find((flights) => flights.supplier === supplier);
  const made = REQUESTS.filter((request) => manifest.travelers.some((one) => one[request]));
  const tell = (isTaken: boolean): Statement | false => {
    const requests = made.filter((request) => !!port?.passesOn?.includes(request) === isTaken);
    const key = isTaken ? "checkout.requestsPassedOn" : "checkout.requestsNotPassedOn";
    const all = requests.map((request) => say(`word.${request}Request`));
    return all.length > 0 && say(key, { requests: { all }, supplier: SUPPLIER_NAMES[supplier] });
  };
  return [tell(true), tell(false)];
}
