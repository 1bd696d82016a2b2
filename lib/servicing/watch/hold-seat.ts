import type { AuditEntry } from "@/lib/audit/entry";
import { auditedCall } from "@/lib/booking/audited-call";
import { orderClientFor } from "@/lib/booking/order-client";
import { judgeOrder } from "@/lib/booking/status-check";
import { toJson } from "@/lib/booking/to-json";
import type { Trip } from "@/lib/booking/trip/trip";
import type { Scope } from "@/lib/platform/scope";
import type { OrderRef, OrderWrite, SupplierOrder } from "@/lib/suppliers/outcomes";
import type { FlightOffer } from "@/lib/travel/offer";
import { HOUR_MS, MINUTE_MS } from "@/lib/travel/time";
import { type Disruption, moveDisruption } from "./disruptions";
import { auditOf, type Hold, type HoldStep, holdEntry, lookUpHold, moveHold } from "./holds";

export const LONGEST_OFFER_MS = 24 * HOUR_MS;
/** The booking needs this long before the airline's deadline, to ticket or else to undo. */
const MARGIN_MS = 30 * MINUTE_MS;

/** Record, call, record. Of two sweeps, only the one whose row commits makes the call. */
export async function holdSeat(
  scope: Scope,
  disruption: Disruption,
  offer: FlightOffer,
  seq: number,
): Promise<void> {
  const { trip, id: disruptionId } = disruption;
  const sentAt = scope.clock.now();
  const reference = `HF-${disruptionId.slice(-14).toUpperCase()}-${seq + 1}`;
  const dueAt = new Date(sentAt.getTime() + scope.settings.supplierWriteTimeoutMs);
  const hold: Hold = { reference, seq, status: "sent", offer, order: null, sentAt, dueAt };
  const isOurs = await scope.db.$transaction(async (tx) => {
    if (!(await moveDisruption(tx, disruption, { stage: "found" }))) return false;
    const { organizationId } = scope;
    const { count } = await tx.seatHold.createMany({
      data: { ...hold, organizationId, disruptionId, offer: toJson(offer), order: undefined },
      skipDuplicates: true,
    });
    if (count === 1) await auditOf(tx, scope, trip, [holdEntry(trip, "sent")]);
    return count === 1;
  });
  if (!isOurs) return;

  const { result, entry } = await auditedCall(
    scope,
    { supplier: offer.supplier, op: "flight.hold" },
    async (): Promise<OrderWrite> =>
      (await orderClientFor(scope, offer).hold?.({ manifest: trip.manifest, reference })) ?? {
        kind: "rejected",
        reason: "supplier_error",
      },
  );
  const step = stepAfter(scope, trip, hold, result);
  if (step) return record(scope, { trip, hold, calls: [entry] }, step);
  const named = result.kind === "unknown" && result.order ? unread(result.order) : null;
  await findOutAbout(scope, trip, { ...hold, order: named }, { isOver: true, calls: [entry] });
}

/** Looks up a hold whose reply never came. Until its call is over, finding none settles nothing. */
export async function findOutAbout(
  scope: Scope,
  trip: Trip,
  hold: Hold,
  { isOver, calls = [] }: { isOver: boolean; calls?: AuditEntry[] },
): Promise<void> {
  const { seen, entry } = await lookUpHold(scope, trip, hold);
  const about = { trip, hold, calls: [...calls, entry] };
  if (seen.kind === "ok" && seen.value) {
    return record(scope, about, stepFor(scope, trip, hold, seen.value));
  }
  if (!isOver) return;
  await record(scope, about, {
    status: "lost",
    dueAt: scope.clock.now(),
    order: hold.order ?? undefined,
  });
}

/** Undefined where the reply does not say what happened. */
function stepAfter(scope: Scope, trip: Trip, hold: Hold, reply: OrderWrite): HoldStep | undefined {
  if (reply.kind === "unknown") return undefined;
  if (reply.kind === "accepted") return reply.order && stepFor(scope, trip, hold, reply.order);
  if (reply.kind === "not_sent") return { status: "failed", dueAt: null };
  if (reply.leftover) {
    return { status: "unwanted", dueAt: scope.clock.now(), order: unread(reply.leftover) };
  }
  return { status: reply.reason === "supplier_error" ? "failed" : "refused", dueAt: null };
}

/** Only confirmed seats count as held: a request or a waiting list is given back. */
function stepFor({ clock }: Scope, trip: Trip, { offer }: Hold, order: SupplierOrder): HoldStep {
  const now = clock.now().getTime();
  const deadlines = [order.ticketBy, offer.slices[0].segments[0].departure.at].flatMap((at) =>
    at ? Date.parse(at) - MARGIN_MS : [],
  );
  const until = Math.min(now + LONGEST_OFFER_MS, ...deadlines);
  const isHeld = judgeOrder(order, offer, trip.manifest.travelers.length) === "held" && until > now;
  return { status: isHeld ? "held" : "unwanted", dueAt: new Date(isHeld ? until : now), order };
}

function unread(ref: OrderRef): SupplierOrder {
  return { ...ref, segments: [], tickets: [] };
}

async function record(
  scope: Scope,
  about: Parameters<typeof moveHold>[2],
  step: HoldStep,
): Promise<void> {
  await scope.db.$transaction((tx) => moveHold(tx, scope, about, step));
}
