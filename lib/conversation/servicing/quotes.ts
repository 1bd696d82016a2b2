import { draftQuote, type HeldFlight, type QuoteDraft } from "@/lib/booking/draft-quote";
import { summarizeQuote } from "@/lib/booking/quote";
import { openQuoteOf, saveQuote } from "@/lib/booking/quote-store";
import type { QuoteSummary } from "@/lib/booking/summary";
import {
  holdingsOf,
  type Journey,
  journeysOf,
  kindsOf,
} from "@/lib/conversation/servicing/journeys";
import { findingStatement } from "@/lib/replies/finding-statements";
import { say } from "@/lib/replies/statement";
import { termsStatements } from "@/lib/replies/trip/cancellation";
import { namesOf } from "@/lib/replies/trip/ending";
import {
  manifestStatements,
  offerChangeStatements,
  offerProblemStatements,
} from "@/lib/replies/trip-statements";
import { draftCancellation } from "@/lib/servicing/draft-cancellation";
import { draftLines, type Unanswered } from "@/lib/servicing/draft-lines";
import type { VerifiedOffer } from "@/lib/shopping/verification-gate";
import { subtract } from "@/lib/travel/money";
import { type Kind, nameOf } from "@/lib/travel/offer";
import type { Action } from "../action";
import { quoteStatements } from "../checkout/quote-words";
import { withdrawQuote } from "../checkout/withdraw";
import type { Turn } from "../turn/turn";
import { bookedPlanOf, takeUp } from "./booked-plans";

// Quotes that give something up. Each is only said and saved: the ordinary Confirm does the rest.

type Parts = { tripId: string; kinds?: Kind[] };
type Replacement = Required<Parts> & { offers: VerifiedOffer[]; held?: HeldFlight };
export type Change = NonNullable<Parameters<typeof draftQuote>[1]["change"]>;

export async function journeyWith(turn: Turn, tripId: string): Promise<Journey | undefined> {
  const journeys = await journeysOf(turn.scope.db, turn.conversationId);
  return journeys.find(({ id, tripIds }) => id === tripId || tripIds.includes(tripId));
}

/** For the journey that the trip belongs to: those parts of it, or else all. */
export async function quoteCancellation(turn: Turn, { tripId, kinds }: Parts): Promise<boolean> {
  const { scope, conversationId } = turn;
  const journey = await journeyWith(turn, tripId);
  const holdings = journey ? holdingsOf(journey, kinds ?? kindsOf(journey)) : [];
  if (!journey || holdings.length === 0) {
    const [kind] = kinds ?? [];
    turn.say(
      journey && kind ? say("servicing.noSuchPart", { kind }) : say("checkout.nothingToCancel"),
    );
    turn.keepSuggestions();
    return false;
  }
  const end = turn.begin({ type: "quote" });
  const draft = await draftCancellation(scope, conversationId, holdings);
  end({ kind: "done", kept: Number(draft.kind === "quoted") });
  turn.audit(...draft.audit);
  withdrawQuote(turn);
  if (draft.kind === "unanswered")
    return tellUnanswered(turn, draft, { type: "cancel_trip", tripId, kinds });

  const { cancels, refund } = summarizeQuote(draft.quote);
  const staying = journey.holdings.filter((holding) => !holdings.includes(holding));
  const names = [...new Set(staying.map(({ item }) => nameOf(item.offer)))];
  const isAnyLost = cancels.some(({ way, penalty }) => way !== "desk" && penalty.minor > 0);
  turn.say(say("servicing.ifYouCancel"));
  for (const line of cancels) turn.say(...termsStatements(line));
  turn.say(
    refund?.minor
      ? say("servicing.totalRefund", { refund })
      : isAnyLost && say("servicing.noRefund"),
    names.length > 0 && say("servicing.stays", { names: { all: names }, count: names.length }),
    say("servicing.pressConfirm"),
  );
  if (!kinds && kindsOf(journey).length > 1) {
    for (const kind of kindsOf(journey)) {
      turn.suggest(say("servicing.tapCancel", { kind }), {
        type: "cancel_trip",
        tripId,
        kinds: [kind],
      });
    }
  }
  turn.state.isSettled = true;
  turn.writes.push((tx) => saveQuote(tx, draft.quote));
  return true;
}

/** Asks again for the terms of the open cancel quote. False if that is not what is open. */
export async function renewCancellation(turn: Turn): Promise<boolean> {
  const quote = await openQuoteOf(turn.scope.db, turn.conversationId);
  if (!quote || !("cancels" in quote)) return false;
  const kinds = [...new Set(quote.cancels.map(({ listing }) => listing.kind))];
  await quoteCancellation(turn, { tripId: quote.cancels[0].tripId, kinds });
  return true;
}

/** For a replacement that was chosen for the traveler, rather than from the options on show. */
export async function quoteChange(turn: Turn, replacement: Replacement): Promise<boolean> {
  const { scope, state, conversationId, conversation } = turn;
  const { tripId, kinds, offers, held } = replacement;
  const journey = await journeyWith(turn, tripId);
  withdrawQuote(turn);
  if (!journey) {
    turn.say(say("servicing.nothingToChange"));
    return false;
  }
  if (journey.hasLooseEnd) {
    turn.say(say("checkout.withPerson"));
    turn.suggest(say("tap.handoff"), { type: "handoff" });
    return false;
  }
  // A change that was left unfinished must not be taken for the plan of this one.
  const unfinished = state.changing && bookedPlanOf(state, state.journeyId);
  if (unfinished) takeUp(state, unfinished);
  const change = await changeOf(turn, journey, kinds);
  if (!change) return false;
  const { manifest, policy: name } = journey.holdings[0].trip;
  const policy = conversation.policies[name];
  const choices = offers.map((offer) => ({ partId: `${offer.kind}-1`, offer }));
  const draft = await draftQuote(scope, {
    conversationId,
    choices,
    held,
    manifest,
    policy,
    change,
  });
  turn.audit(...draft.audit);
  if (draft.kind !== "quoted") return tellRefused(turn, draft);
  const summary = summarizeQuote(draft.quote);
  turn.say(...summary.warnings.map(findingStatement));
  turn.say(...offerChangeStatements(draft.changes), ...quoteStatements(summary));
  tellWhatIsReplaced(turn, summary);
  turn.say(say("checkout.pressConfirm"));
  turn.state.isSettled = true;
  turn.writes.push((tx) => saveQuote(tx, draft.quote));
  return true;
}

/** The terms on which the old parts would go. Undefined, after saying so, if they cannot be had. */
export async function changeOf(
  turn: Turn,
  journey: Journey,
  kinds: Kind[],
): Promise<Change | undefined> {
  const drafted = await draftLines(turn.scope, holdingsOf(journey, kinds));
  turn.audit(...drafted.audit);
  if (drafted.kind === "drafted") return { journeyId: journey.id, replaces: drafted.lines };
  tellUnanswered(turn, drafted, { type: "review" });
}

export function tellWhatIsReplaced(turn: Turn, { cancels, dueNow, refund }: QuoteSummary): void {
  if (!refund) return;
  const net = subtract(dueNow, refund);
  const amount = { ...net, minor: Math.abs(net.minor) };
  turn.say(
    say("servicing.onceBooked"),
    ...cancels.flatMap(termsStatements),
    refund.minor > 0 &&
      net.minor !== 0 &&
      say(net.minor > 0 ? "servicing.netMore" : "servicing.netLess", { amount }),
  );
}

function tellUnanswered(turn: Turn, { offer }: Unanswered, retry: Action): false {
  turn.say(say("servicing.unanswered", namesOf(offer)));
  turn.suggest(say("tap.retry"), retry);
  turn.suggest(say("tap.handoff"), { type: "handoff" });
  return false;
}

function tellRefused(turn: Turn, draft: Exclude<QuoteDraft, { kind: "quoted" }>): false {
  if (draft.kind === "unavailable") turn.say(...offerProblemStatements(draft.problems));
  if (draft.kind === "impossible") turn.say(...draft.findings.map(findingStatement));
  if (draft.kind === "manifest_invalid") turn.say(...manifestStatements(draft.problems));
  const isFlightLost =
    draft.kind === "unavailable" &&
    draft.problems.some(({ kind, reason }) => kind === "flight" && reason !== "unpriced");
  if (!isFlightLost) turn.suggest(say("tap.retry"), { type: "review" });
  return false;
}
