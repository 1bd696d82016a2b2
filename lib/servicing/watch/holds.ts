import { z } from "zod";
import { appendAudit } from "@/lib/audit/append";
import type { AuditEntry } from "@/lib/audit/entry";
import { auditedCall } from "@/lib/booking/audited-call";
import { isLive } from "@/lib/booking/liveness";
import { orderClientFor } from "@/lib/booking/order-client";
import { toJson } from "@/lib/booking/to-json";
import type { Trip } from "@/lib/booking/trip/trip";
import type { Transaction } from "@/lib/platform/database/client";
import type { Scope } from "@/lib/platform/scope";
import { type Read, type SupplierOrder, supplierOrderSchema } from "@/lib/suppliers/outcomes";
import { offerSchema } from "@/lib/travel/offer";

const holdSchema = z.object({
  reference: z.string(),
  seq: z.number().int(),
  /**
   * `sent` may or may not have happened. A `refused` flight is not to be had, while one that `failed`
   * may be. `lost` was never found, so it is watched for and no other
   * is tried. `unwanted` is to be released. A `taken` one belongs to a trip.
   */
  status: z.enum([
    "sent",
    "held",
    "refused",
    "failed",
    "lost",
    "unwanted",
    "released",
    "taken",
    "abandoned",
  ]),
  offer: offerSchema.options[0],
  order: supplierOrderSchema.nullable(),
  sentAt: z.date(),
  dueAt: z.date().nullable(),
});
export type Hold = z.infer<typeof holdSchema>;

export async function holdsOf(db: Transaction, disruptionId: string): Promise<Hold[]> {
  const rows = await db.seatHold.findMany({ where: { disruptionId }, orderBy: { seq: "asc" } });
  return holdSchema.array().parse(rows);
}

export async function isTaken(db: Transaction, trip: Trip, { reference }: Hold): Promise<boolean> {
  const { conversationId } = trip;
  return (await db.tripItem.count({ where: { reference, trip: { conversationId } } })) > 0;
}

/** The seat that is held for a disruption just now, and that no Confirm has claimed. */
export async function seatHeldFor(
  { db, clock }: Scope,
  { id, trip }: { id: string; trip: Trip },
): Promise<(Hold & { order: SupplierOrder; dueAt: Date }) | undefined> {
  const hold = (await holdsOf(db, id)).find(({ status }) => status === "held");
  const { order, dueAt } = hold ?? {};
  if (!hold || !order || !dueAt || dueAt <= clock.now()) return undefined;
  return (await isTaken(db, trip, hold)) ? undefined : { ...hold, order, dueAt };
}

export type HoldStep = Pick<Hold, "status" | "dueAt"> & { order?: SupplierOrder };

/** Moves a hold on, with its audit entries. False if someone else has moved it first. */
export async function moveHold(
  tx: Transaction,
  scope: Scope,
  { trip, hold, calls = [] }: { trip: Trip; hold: Hold; calls?: AuditEntry[] },
  { order, ...step }: HoldStep,
): Promise<boolean> {
  const { reference, status } = hold;
  const { count } = await tx.seatHold.updateMany({
    where: { reference, status },
    data: { ...step, order: order && toJson(order) },
  });
  const locator = (order ?? hold.order)?.locator;
  const isNews = count === 1 && step.status !== status;
  const entries = isNews ? [...calls, holdEntry(trip, step.status, locator)] : calls;
  await auditOf(tx, scope, trip, entries);
  return count === 1;
}

export function holdEntry({ id: tripId }: Trip, outcome: string, locator?: string): AuditEntry {
  const data = { tripId, op: "replacement.hold", outcome };
  return { type: "step", data, personal: locator ? { locator } : undefined };
}

export function auditOf(
  tx: Transaction,
  { organizationId, clock }: Scope,
  { conversationId: chainId }: Trip,
  entries: AuditEntry[],
): Promise<void> {
  return appendAudit(tx, { organizationId, chainId, at: clock.now() }, entries);
}

/** By its locator, or else by our reference. Null where the supplier shows none. */
export async function lookUpHold(
  scope: Scope,
  { manifest }: Trip,
  { offer, order, reference }: Hold,
): Promise<{ seen: Read<SupplierOrder | null>; entry: AuditEntry }> {
  const client = orderClientFor(scope, offer);
  const call = { supplier: offer.supplier, op: order ? "flight.read" : "flight.find" };
  const { result, entry } = await auditedCall(scope, call, async () => {
    if (order) return client.read(order);
    const found = await client.find({ manifest, reference });
    if (found.kind !== "ok") return found;
    return { kind: "ok" as const, value: found.value.find(isLive) ?? found.value[0] ?? null };
  });
  return { seen: result, entry };
}
