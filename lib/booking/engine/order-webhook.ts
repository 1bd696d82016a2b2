import type { Prisma } from "@/lib/platform/database/generated/client";
import type { Scope } from "@/lib/platform/scope";
import { suppliersFor } from "@/lib/suppliers/connect/registry";
import { makeRefreshDue } from "./trip-control";
import { startRun } from "./workflow";

/**
 * A signed event from Duffel only brings the next read of an order forward, and its content is not
 * trusted. So one that is repeated or late does no harm, and one that never comes only costs time.
 */
export async function receiveDuffelWebhook(
  scope: Scope,
  { body, signature }: { body: Buffer; signature: string },
): Promise<"received" | "bad_signature"> {
  const event = suppliersFor(scope).duffel?.readWebhook(body, signature);
  if (!event) return "bad_signature";
  if (!event.orderId) return "received";
  const { db, organizationId, clock } = scope;
  const named = { state: { path: ["ref", "orderId"], equals: event.orderId } };
  const { count } = await db.trip.updateMany({
    where: { organizationId, reconcileAt: { not: null }, items: { some: named } },
    data: { reconcileAt: clock.now() },
  });
  // An order that no trip knows may be one that a waiting trip has sent and not yet found.
  const unfound = { locator: null, state: { path: ["offer", "supplier"], equals: "duffel" } };
  await wakeTrips(scope, { OR: count > 0 ? [named] : [named, unfound] });
  return "received";
}

/** A trip whose status is "booking" is being moved already, and made this very order. */
async function wakeTrips(scope: Scope, item: Prisma.TripItemWhereInput): Promise<void> {
  const { db, organizationId } = scope;
  const waiting = await db.trip.findMany({
    where: {
      organizationId,
      dueAt: { not: null },
      status: { not: "booking" },
      items: { some: item },
    },
    select: { id: true },
  });
  for (const { id } of waiting) {
    const trip = await makeRefreshDue(scope, id);
    if (trip.dueAt !== undefined) await startRun(scope, trip);
  }
}
