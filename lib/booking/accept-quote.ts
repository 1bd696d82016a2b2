import { appendAudit } from "@/lib/audit/append";
import type { Transaction } from "@/lib/platform/database/client";
import type { Scope } from "@/lib/platform/scope";
import { zero } from "@/lib/travel/money";
import { quoteSchema } from "./quote";
import { newTrip } from "./trip/new-trip";
import { insertTrip } from "./trip/store";

export type RefusalReason =
  "unknown_quote" | "superseded" | "expired" | "payment_method_missing" | "trip_under_way";

export type Acceptance =
  | { kind: "accepted" | "already_accepted"; tripId: string }
  | { kind: "refused"; reason: RefusalReason };

type Confirm = { conversationId: string; quoteId: string; paymentMethod?: string };

/**
 * The only way a trip comes to be: a Confirm for one exact, open, unexpired quote. A refusal
 * writes nothing. Once the transaction has committed, call `startTrip`.
 */
export async function acceptQuote(
  tx: Transaction,
  scope: Scope,
  { conversationId, quoteId, paymentMethod }: Confirm,
): Promise<Acceptance> {
  const refused = (reason: RefusalReason): Acceptance => ({ kind: "refused", reason });
  const row = await tx.quote.findFirst({ where: { id: quoteId, conversationId } });
  if (!row) return refused("unknown_quote");
  if (!row.openIn) return closedQuote(tx, quoteId);

  const quote = quoteSchema.parse(row.content);
  const at = scope.clock.now();
  if (row.expiresAt <= at) return refused("expired");
  if (quote.dueNow.minor > 0 && !paymentMethod) return refused("payment_method_missing");
  const underWay = await tx.trip.findUnique({ where: { underWayIn: conversationId } });
  if (underWay && underWay.quoteId !== quoteId) return refused("trip_under_way");

  // Of two Confirms at once, the second waits here for the first, and then closes nothing.
  const closed = await tx.quote.updateMany({
    where: { id: quoteId, openIn: conversationId },
    data: { openIn: null },
  });
  if (closed.count === 0) return closedQuote(tx, quoteId);

  const { organizationId } = scope;
  const trip = newTrip(quote, { organizationId, paymentMethod, now: at.getTime() });
  const { dueNow, termsDigest } = quote;
  const charged = zero(dueNow.currency);
  await insertTrip(tx, trip);
  await appendAudit(tx, { organizationId, chainId: conversationId, at }, [
    { type: "consent_given", data: { quoteId, tripId: trip.id, dueNow, termsDigest } },
    { type: "trip_state", data: { tripId: trip.id, status: trip.status, charged } },
  ]);
  return { kind: "accepted", tripId: trip.id };
}

async function closedQuote(tx: Transaction, quoteId: string): Promise<Acceptance> {
  const trip = await tx.trip.findUnique({ where: { quoteId }, select: { id: true } });
  return trip
    ? { kind: "already_accepted", tripId: trip.id }
    : { kind: "refused", reason: "superseded" };
}
