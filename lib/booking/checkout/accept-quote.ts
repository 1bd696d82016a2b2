import { appendAudit } from "@/lib/audit/append";
import type { AuditEntry } from "@/lib/audit/entry";
import type { Transaction } from "@/lib/platform/database/client";
import type { Scope } from "@/lib/platform/scope";
import { zero } from "@/lib/travel/money";
import { type Finding, unacceptedFindings } from "@/lib/trip-check/finding";
import { canGiveUp, openCancellations, tripIdsOf } from "../act/cancellation-opening";
import { refundOf } from "../cancellation-line";
import type { CancelQuote } from "../cancellation-quote";
import { purposeOf } from "../purpose";
import { anyQuoteSchema, type Quote } from "../quote";
import { newTrip } from "../trip/new-trip";
import { bringToFront, insertTrip, lockTrip } from "../trip/store";
import { UNDER_WAY } from "../trip/trip";
import { checkQuote, tripCheckEntry } from "./check-quote";

export type ConfirmRefusal =
  "unknown_quote" | "superseded" | "expired" | "payment_method_missing" | "trip_under_way";

export type Acceptance =
  | { kind: "accepted"; tripIds: string[] }
  | { kind: "already_accepted" }
  | { kind: "refused"; reason: ConfirmRefusal }
  /** What the quote did not warn of. Record it with `tripCheckEntry(findings, true)`. */
  | { kind: "refused"; reason: "trip_check"; findings: Finding[] };

/** Sets our advisory locks on owners apart from any others. */
const OWNER_LOCKS = 1;

type Confirm = { conversationId: string; quoteId: string; paymentMethod?: string };

/**
 * The only way that a traveler books, changes or cancels: a Confirm for one exact, open, unexpired
 * quote. A refusal writes nothing. Once the transaction has committed, call `startTrip` for each.
 */
export async function acceptQuote(
  tx: Transaction,
  scope: Scope,
  { conversationId, quoteId, paymentMethod }: Confirm,
): Promise<Acceptance> {
  const row = await tx.quote.findFirst({ where: { id: quoteId, conversationId } });
  if (!row) return refused("unknown_quote");
  if (!row.openIn) return closedQuote(tx, quoteId);

  const quote = anyQuoteSchema.parse(row.content);
  const acceptedAt = scope.clock.now();
  if (row.expiresAt <= acceptedAt) return refused("expired");
  const isDue = "dueNow" in quote && quote.dueNow.minor > 0;
  if (isDue && !paymentMethod) return refused("payment_method_missing");
  // A repair has no status of its own, but holds the same column.
  const isBusy = [{ status: { in: UNDER_WAY } }, { underWayIn: conversationId }];
  const others = { conversationId, OR: isBusy, quoteId: { not: quoteId } };
  if ((await tx.trip.count({ where: others })) > 0) return refused("trip_under_way");
  const ownerId = await lockOwnerOf(tx, conversationId);
  const givenUp = "cancels" in quote ? quote.cancels : (quote.replaces ?? []);
  for (const tripId of tripIdsOf(givenUp)) {
    if (!canGiveUp(await lockTrip(tx, tripId), givenUp)) return refused("superseded");
  }

  const findings = "cancels" in quote ? [] : await checkQuote(tx, quote);
  const unaccepted = unacceptedFindings(findings, "warnings" in quote ? quote.warnings : []);
  if (unaccepted.length > 0) return { kind: "refused", reason: "trip_check", findings: unaccepted };

  // Of two Confirms at once, the second has waited for the first, and closes nothing.
  const closed = await tx.quote.updateMany({
    where: { id: quoteId, openIn: conversationId },
    data: { openIn: null, acceptedAt },
  });
  if (closed.count === 0) return closedQuote(tx, quoteId);
  const tripIds = await ("cancels" in quote
    ? beginCancelling(tx, scope, quote)
    : beginBooking(tx, scope, quote, { ownerId, paymentMethod, findings }));
  return { kind: "accepted", tripIds };
}

type Consent = { ownerId: string; paymentMethod?: string; findings: Finding[] };

async function beginBooking(
  tx: Transaction,
  scope: Scope,
  quote: Quote,
  { ownerId, paymentMethod, findings }: Consent,
): Promise<string[]> {
  const { organizationId } = scope;
  const at = scope.clock.now();
  const trip = newTrip(quote, { ownerId, organizationId, paymentMethod, now: at.getTime() });
  const { id: quoteId, conversationId: chainId, dueNow, termsDigest, replaces } = quote;
  const { id: tripId, status } = trip;
  const refund = replaces && refundOf(replaces, dueNow.currency);
  const purpose = purposeOf(quote.policy);
  await insertTrip(tx, trip);
  await appendAudit(tx, { organizationId, chainId, at }, [
    tripCheckEntry(findings, false),
    { type: "consent_given", data: { quoteId, tripId, dueNow, refund, purpose, termsDigest } },
    { type: "trip_state", data: { tripId, status, charged: zero(dueNow.currency) } },
  ]);
  return [tripId];
}

/**
 * The row lock makes a guest's sign-in wait, so that it also hands this trip to the account. The
 * advisory lock makes one owner's Confirms take turns, so that the second sees the first's trip.
 * Locking the user's row for that could deadlock with an erasure, which locks it first.
 */
async function lockOwnerOf(tx: Transaction, conversationId: string): Promise<string> {
  const [{ userId }] = await tx.$queryRaw<[{ userId: string }]>`
    SELECT "userId" FROM "Conversation" WHERE "id" = ${conversationId} FOR NO KEY UPDATE`;
  await tx.$executeRaw`SELECT pg_advisory_xact_lock(${OWNER_LOCKS}::int, hashtext(${userId}))`;
  return userId;
}

async function beginCancelling(
  tx: Transaction,
  scope: Scope,
  quote: CancelQuote,
): Promise<string[]> {
  const { id: quoteId, conversationId: chainId, cancels: lines, termsDigest } = quote;
  const dueNow = zero(lines[0].paid.currency);
  const tripIds = tripIdsOf(lines);
  const consents = tripIds.map((tripId): AuditEntry => {
    const refund = refundOf(
      lines.filter((line) => line.tripId === tripId),
      dueNow.currency,
    );
    return { type: "consent_given", data: { quoteId, tripId, dueNow, refund, termsDigest } };
  });
  const chain = { organizationId: scope.organizationId, chainId, at: scope.clock.now() };
  await appendAudit(tx, chain, consents);
  await openCancellations(tx, scope, { quoteId, lines, isChange: false });
  for (const tripId of tripIds) await bringToFront(tx, tripId);
  return tripIds;
}

async function closedQuote(tx: Transaction, id: string): Promise<Acceptance> {
  const row = await tx.quote.findUnique({ where: { id }, select: { acceptedAt: true } });
  return row?.acceptedAt ? { kind: "already_accepted" } : refused("superseded");
}

function refused(reason: ConfirmRefusal): Acceptance {
  return { kind: "refused", reason };
}
