import type { AuditEntry } from "@/lib/audit/entry";
import type { Scope } from "@/lib/platform/scope";
import { suppliersFor } from "@/lib/suppliers/connect/registry";
import type { PaymentState, Read, SupplierOrder } from "@/lib/suppliers/outcomes";
import { type Audited, auditedCall } from "../audited-call";
import { isLive } from "../liveness";
import { orderClientFor } from "../order-client";
import { withEmptyLookup, withMiss, withOrder, withPaymentState } from "../trip/record";
import { itemAt, paymentOf, type Target, type Trip, type TripItem, verdictOf } from "../trip/trip";
import type { TripChange } from "./commit";

type ApplyReading = (trip: Trip) => { trip: Trip; audit: AuditEntry[] };

/** Asks about every target at once. */
export async function refreshOrders(
  scope: Scope,
  trip: Trip,
  targets: Target[],
): Promise<TripChange> {
  // Timed before the calls, since an order can change while its answer is on the way.
  const at = scope.clock.now().getTime();
  const readings = await Promise.all(
    targets.map((target) =>
      target === "payment"
        ? refreshPayment(scope, trip, at)
        : refreshItem(scope, trip, itemAt(trip, target), at),
    ),
  );
  const audit: AuditEntry[] = [];
  let seen = trip;
  for (const apply of readings) {
    const next = apply(seen);
    seen = next.trip;
    audit.push(...next.audit);
  }
  return { trip: seen, audit };
}

/** An order that the supplier no longer has is read as one with no segments or tickets. */
function readOrder(scope: Scope, item: TripItem): Promise<Audited<Read<SupplierOrder[]>>> {
  const { offer, ref } = item;
  return auditedCall(scope, callOf(item), async () => {
    if (!ref) throw new Error(`${item.reference} has no record to read`);
    const read = await orderClientFor(scope, offer).read(ref);
    if (read.kind !== "ok") return read;
    return { kind: "ok", value: [read.value ?? { ...ref, segments: [], tickets: [] }] };
  });
}

export function findOrders(
  scope: Scope,
  { manifest }: Trip,
  item: TripItem,
): Promise<Audited<Read<SupplierOrder[]>>> {
  const { offer, reference } = item;
  const call = { ...callOf(item), op: `${offer.kind}.find` };
  return auditedCall(scope, call, () => orderClientFor(scope, offer).find({ manifest, reference }));
}

function readPayment(scope: Scope, intentId: string): Promise<Audited<Read<PaymentState>>> {
  const call = { supplier: "stripe", op: "payment.read" };
  return auditedCall(scope, call, () => suppliersFor(scope).payments.read(intentId));
}

async function refreshItem(
  scope: Scope,
  asked: Trip,
  item: TripItem,
  at: number,
): Promise<ApplyReading> {
  const { position, offer } = item;
  const { result, entry } = await (item.ref
    ? readOrder(scope, item)
    : findOrders(scope, asked, item));
  return (before) => {
    if (result.kind !== "ok") return { trip: withMiss(before, position, at), audit: [entry] };
    // Should one reference have several orders, reconciliation hands the others to a person.
    const order = result.value.find(isLive) ?? result.value[0];
    const trip = order
      ? withOrder(before, position, order, { status: "read_back", at })
      : withEmptyLookup(before, position, at);
    const outcome = verdictOf(trip, itemAt(trip, position)) ?? "not_found";
    const step: AuditEntry = {
      type: "step",
      data: { tripId: trip.id, op: `${offer.kind}.read_back`, partId: item.partId, outcome },
      personal: order && { locator: order.locator },
    };
    return { trip, audit: [entry, step] };
  };
}

async function refreshPayment(scope: Scope, asked: Trip, at: number): Promise<ApplyReading> {
  const { intentId } = paymentOf(asked);
  if (!intentId) throw new Error(`The payment of ${asked.reference} has no intent to read`);
  const { result, entry } = await readPayment(scope, intentId);
  return (before) => {
    if (result.kind !== "ok") return { trip: withMiss(before, "payment", at), audit: [entry] };
    const data = { tripId: before.id, op: "payment.read_back", outcome: result.value.status };
    const trip = withPaymentState(before, result.value, { status: "read_back", at });
    return { trip, audit: [entry, { type: "step", data }] };
  };
}

function callOf({ offer }: TripItem): { supplier: string; op: string } {
  return { supplier: offer.supplier, op: `${offer.kind}.read` };
}
