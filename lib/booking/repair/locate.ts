import type { AuditEntry } from "@/lib/audit/entry";
import type { Scope } from "@/lib/platform/scope";
import { auditedCall } from "../audited-call";
import { orderClientFor } from "../order-client";
import { withItem, withOrder } from "../trip/record";
import type { Trip, TripItem } from "../trip/trip";

type Located = { entry: AuditEntry } & (
  | { kind: "ours"; trip: Trip }
  | { kind: "unanswered" | "not_ours" }
);

/**
 * Asks the supplier about a locator that an agent found elsewhere. It is ours only if the record
 * carries our reference: a slip of one letter would otherwise undo a stranger's booking.
 */
export async function locate(
  scope: Scope,
  trip: Trip,
  item: TripItem,
  locator: string,
): Promise<Located> {
  const { offer, reference, position } = item;
  const at = scope.clock.now().getTime();
  const call = { supplier: offer.supplier, op: `${offer.kind}.find` };
  const { result, entry } = await auditedCall(scope, call, () =>
    orderClientFor(scope, offer).find({ manifest: trip.manifest, reference, locator }),
  );
  if (result.kind !== "ok") return { kind: "unanswered", entry };
  const order = result.value.find((found) => found.locator.toUpperCase() === locator.toUpperCase());
  if (!order) return { kind: "not_ours", entry };
  const ref = { orderId: order.orderId, locator: order.locator };
  const renamed = withItem(trip, { ...item, ref, order: undefined, isTakenBack: undefined });
  return {
    kind: "ours",
    entry,
    trip: withOrder(renamed, position, order, { status: "read_back", at }),
  };
}
