import { type RefundRefusal, refundCard } from "@/lib/booking/engine/refund-card";
import { formatMoney } from "@/lib/travel/money";
import type { ActOf } from "../act";
import { type ActResult, actEntry, type CaseContext, done, refuse } from "../case-context";
import { tripOf } from "../case-trip";
import { BUSY } from "./repairs";

const NOTHING_CAPTURED = "Nothing was charged for this trip, so there is nothing to refund.";

export async function refund(
  context: CaseContext,
  { amount, key, note }: ActOf<"refund">,
): Promise<ActResult> {
  const { scope, staff } = context;
  const found = await tripOf(scope, context.case);
  if (!found) return refuse("not_possible", NOTHING_CAPTURED);
  // This refund names no part, so closing that part afterwards would repay it a second time.
  if (found.owed.some((part) => part.amount.minor > 0)) {
    return refuse("not_possible", "Close or record the part that is to go first: that refunds it.");
  }
  const result = await refundCard(scope, {
    tripId: found.trip.id,
    key: `agent-${key}`,
    amount,
    by: staff.userId,
    audit: [actEntry(context, "refund", { amount, note })],
  });
  if (result.kind === "refused") {
    if (result.reason === "trip_under_way") return BUSY;
    const most = formatMoney(result.refundable, "en-US");
    const causes: Record<Exclude<RefundRefusal, "trip_under_way">, string> = {
      nothing_captured: NOTHING_CAPTURED,
      invalid_amount: `The amount must be above zero, and in ${result.refundable.currency}.`,
      exceeds_capture: `At most ${most} is left to refund.`,
      unanswered:
        "Stripe did not show its refunds of this payment, so nothing was sent. Try again.",
      refunded_elsewhere: `Stripe shows a refund that was not on this page, so nothing was sent. At most ${most} is left to refund.`,
      key_reused: "That key was used for a refund of another amount.",
    };
    return refuse("not_possible", causes[result.reason]);
  }
  const sum = formatMoney(amount, "en-US");
  switch (result.refund.status) {
    case "succeeded":
      return done(`${sum} was refunded, and the traveler has been told.`);
    case "due":
    case "pending":
      return done(`The refund of ${sum} is on its way. The traveler is told when it ends.`);
    case "failed":
      return done(`The refund of ${sum} failed.`, false);
    case "unknown":
      return done(
        `Stripe does not show whether ${sum} was refunded. Check there before sending more.`,
        false,
      );
  }
}
