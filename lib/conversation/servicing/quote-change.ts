import type { HeldFlight, QuoteDraft } from "@/lib/booking/checkout/draft-quote";
import { draftQuote } from "@/lib/booking/checkout/draft-quote";
import type { Choice } from "@/lib/booking/pricing";
import { summarizeQuote } from "@/lib/booking/quote";
import { saveQuote } from "@/lib/booking/quote-store";
import type { QuoteSummary } from "@/lib/booking/summary";
import { termsStatements } from "@/lib/replies/cancellation-statements";
import { findingStatement } from "@/lib/replies/finding-statements";
import { quoteStatements } from "@/lib/replies/quote-statements";
import { say } from "@/lib/replies/statement";
import {
  manifestStatements,
  offerChangeStatements,
  offerProblemStatements,
} from "@/lib/replies/trip-statements";
import { draftLines } from "@/lib/servicing/draft-lines";
import type { VerifiedOffer } from "@/lib/shopping/verification-gate";
import { extrasOf } from "@/lib/travel/extras/price";
import { subtract } from "@/lib/travel/money";
import type { Journey } from "@/lib/trips/journey";
import { ordersOfParts } from "@/lib/trips/orders";
import { hasLooseEnd } from "@/lib/trips/status";
import { quotedExtrasStatements } from "../extras/tell-quoted";
import { asBooked, bookedPlanOf } from "../state/booked-plans";
import { isChanging } from "../state/phase";
import type { Turn } from "../turn/turn";
import { withdrawQuote } from "../turn/withdraw-quote";
import { journeyWith, leadTripOf } from "./journeys";
import { tellUnanswered } from "./quote-cancellation";

export type Change = NonNullable<Parameters<typeof draftQuote>[1]["change"]>;
type Replacement = { tripId: string; choices: Choice<VerifiedOffer>[]; held?: HeldFlight };

/** Quotes a replacement that was chosen for the traveler, rather than from the options on show. */
export async function quoteChange(
  turn: Turn,
  { tripId, choices, held }: Replacement,
): Promise<boolean> {
  const { scope, conversationId, conversation } = turn;
  const journey = await journeyWith(turn, tripId);
  withdrawQuote(turn);
  if (!journey) {
    turn.say(say("servicing.nothingToChange"));
    return false;
  }
  if (hasLooseEnd(journey)) {
    turn.say(say("checkout.withPerson"));
    turn.suggest(say("tap.handoff"), { type: "handoff" });
    return false;
  }
  // A change that was left unfinished must not be taken for the plan of this one.
  if (isChanging(turn.state)) turn.state = asBooked(turn.state);
  const partIds = [...choices, ...(held ? [held] : [])].map(({ partId }) => partId);
  const change = await changeOf(turn, journey, partIds);
  if (!change) return false;
  const { manifest, policy: name } = leadTripOf(journey);
  const policy = conversation.policies[name];
  const draft = await draftQuote(scope, {
    conversationId,
    choices,
    held,
    manifest,
    policy,
    change,
    requests: bookedPlanOf(turn.state, journey.id)?.plan.requests,
  });
  turn.audit(...draft.audit);
  if (draft.kind !== "quoted") {
    tellRefused(turn, draft);
    return false;
  }
  const summary = summarizeQuote(draft.quote);
  turn.say(...summary.warnings.map(findingStatement));
  turn.say(
    ...offerChangeStatements(draft.changes),
    ...quoteStatements(summary),
    ...quotedExtrasStatements(summary),
  );
  turn.add(
    summary.cancels.some(({ listing }) => extrasOf(listing).length > 0) &&
      say("extras.notOnReplacement"),
  );
  tellWhatIsReplaced(turn, summary);
  turn.say(say("checkout.pressConfirm"));
  turn.update({ isSettled: true });
  turn.writes.push((tx) => saveQuote(tx, draft.quote));
  return true;
}

/** The terms on which the old parts would go. Undefined, after saying so, if they cannot be had. */
export async function changeOf(
  turn: Turn,
  journey: Journey,
  partIds: string[],
): Promise<Change | undefined> {
  const drafted = await draftLines(turn.scope, ordersOfParts(journey, partIds));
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

function tellRefused(turn: Turn, draft: Exclude<QuoteDraft, { kind: "quoted" }>): void {
  if (draft.kind === "unavailable") turn.say(...offerProblemStatements(draft.problems));
  if (draft.kind === "impossible") turn.say(...draft.findings.map(findingStatement));
  if (draft.kind === "manifest_invalid") turn.say(...manifestStatements(draft.problems));
  const isFlightLost =
    draft.kind === "unavailable" &&
    draft.problems.some(({ kind, reason }) => kind === "flight" && reason !== "unpriced");
  if (!isFlightLost) turn.suggest(say("tap.retry"), { type: "review" });
}
