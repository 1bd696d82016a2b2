import type { AuditEntry } from "@/lib/audit/entry";
import type { Scope } from "@/lib/platform/scope";
import { type Money, sameMoney } from "@/lib/travel/money";
import { commitToLatest, joined, leased } from "../act/commit";
import { owing, readRefunds } from "../act/refunds";
import { capturedOf, refundableOf } from "../trip/account";
import { refundKeyOf } from "../trip/refund-key";
import { loadTrip } from "../trip/store";
import { isUnderWay, type Refund, type Trip } from "../trip/trip";
import { runTrip } from "./workflow";

type RefundRequest = {
  tripId: string;
  /** The same key is the same refund, however often it is asked for. */
  key: string;
  amount: Money;
  /** The items that it is for. */
  positions?: number[];
  /** The agent's user id, and entries of theirs to commit with it. */
  by?: string;
  audit?: AuditEntry[];
};

export type RefundRefusal =
  | "nothing_captured"
  | "invalid_amount"
  | "exceeds_capture"
  | "key_reused"
  | "trip_under_way"
  /** Stripe's list could not be read, or shows a refund that the agent has not seen. */
  | "unanswered"
  | "refunded_elsewhere";

export type RefundResult =
  | { kind: "accepted"; refund: Refund }
  | { kind: "refused"; reason: RefundRefusal; refundable: Money };

/**
 * Refunds the card, and gives the refund as it stands once it has ended or must wait. From there
 * the engine follows it, and tells the traveler.
 */
export async function refundCard(scope: Scope, request: RefundRequest): Promise<RefundResult> {
  const { tripId, amount, positions = [], by, audit } = request;
  const key = refundKeyOf({ id: tripId }, request.key);
  const refundIn = ({ refunds }: Trip): Refund | undefined =>
    refunds.find((one) => one.key === key);
  const stored = await loadTrip(scope.db, tripId);
  const isNew = !refundIn(stored) && !refusalOf(stored, amount);
  const list = isNew ? await readRefunds(scope, stored) : undefined;
  let doubt: RefundRefusal | undefined;
  const trip = await commitToLatest(scope, stored, (latest) => {
    if (!list || refundIn(latest) || refusalOf(latest, amount)) return undefined;
    const listed = list.applyTo(leased(scope, latest));
    const isNews = refundableOf(listed.trip).minor < refundableOf(latest).minor;
    doubt = list.isAnswered ? (isNews ? "refunded_elsewhere" : undefined) : "unanswered";
    if (doubt) return listed;
    const now = scope.clock.now().getTime();
    const owed = owing(listed.trip, { key, amount, positions }, now, by);
    return joined(joined(listed, { trip: listed.trip, audit }), owed);
  });
  const owed = refundIn(trip);
  if (!owed || !sameMoney(owed.amount, amount)) {
    const reason = (!owed && (doubt ?? refusalOf(trip, amount))) || "key_reused";
    return { kind: "refused", reason, refundable: refundableOf(trip) };
  }
  if (!owed.isTold) await runTrip(scope, trip);
  return { kind: "accepted", refund: refundIn(await loadTrip(scope.db, tripId)) ?? owed };
}

function refusalOf(trip: Trip, { minor, currency }: Money): RefundRefusal | undefined {
  const refundable = refundableOf(trip);
  if (isUnderWay(trip)) return "trip_under_way";
  if (capturedOf(trip).minor === 0) return "nothing_captured";
  if (!Number.isInteger(minor) || minor <= 0 || currency !== refundable.currency)
    return "invalid_amount";
  return minor > refundable.minor ? "exceeds_capture" : undefined;
}
