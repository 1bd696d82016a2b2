import type { Transaction } from "@/lib/platform/database/client";
import type { Prisma } from "@/lib/platform/database/generated/client";
import { tripStatusSchema } from "../summary";
import { toJson } from "../to-json";
import {
  type Attempt,
  isUnderWay,
  itemSchema,
  outcomeSchema,
  type Trip,
  type TripItem,
  tripStateSchema,
  type WriteOp,
  writeOpSchema,
} from "./trip";

export const TRIP_ROWS = {
  items: { orderBy: { position: "asc" } },
  attempts: { orderBy: { seq: "asc" } },
} as const;

type TripRow = Prisma.TripGetPayload<{ include: typeof TRIP_ROWS }>;

const UNDO_OF: Partial<Record<WriteOp, WriteOp>> = {
  authorize: "release",
  hold: "cancel",
  book: "cancel",
  ticket: "void",
};

export async function loadTrip(db: Transaction, id: string): Promise<Trip> {
  return tripFrom(await db.trip.findUniqueOrThrow({ where: { id }, include: TRIP_ROWS }));
}

export async function loadLatestTrip(
  db: Transaction,
  conversationId: string,
): Promise<Trip | null> {
  const row = await db.trip.findFirst({
    where: { conversationId },
    orderBy: { serial: "desc" },
    include: TRIP_ROWS,
  });
  return row && tripFrom(row);
}

/** Oldest first. */
export async function loadTrips(db: Transaction, where: Prisma.TripWhereInput): Promise<Trip[]> {
  const rows = await db.trip.findMany({ where, orderBy: { serial: "asc" }, include: TRIP_ROWS });
  return rows.map(tripFrom);
}

/** Makes it the conversation's latest trip, as the one that the traveler last pressed Confirm for. */
export async function bringToFront(tx: Transaction, id: string): Promise<void> {
  await tx.$executeRaw`UPDATE "Trip" SET "serial" = DEFAULT WHERE "id" = ${id}`;
}

/** Holds the trip still for the rest of the transaction. */
export async function lockTrip(tx: Transaction, id: string): Promise<Trip> {
  await tx.$executeRaw`SELECT 1 FROM "Trip" WHERE "id" = ${id} FOR UPDATE`;
  return loadTrip(tx, id);
}

/** Changes a trip from within the transaction of something else. */
export async function amendTrip(
  tx: Transaction,
  id: string,
  amend: (trip: Trip) => Trip | undefined,
): Promise<{ trip: Trip; isAmended: boolean }> {
  const before = await lockTrip(tx, id);
  const amended = amend(before);
  if (!amended) return { trip: before, isAmended: false };
  const trip = { ...amended, version: before.version + 1 };
  return { trip, isAmended: await updateTrip(tx, before, trip) };
}

export async function insertTrip(tx: Transaction, trip: Trip): Promise<void> {
  const { id, ownerId, organizationId, conversationId, quoteId } = trip;
  const createdAt = new Date(trip.createdAt);
  await tx.trip.create({
    data: { id, ownerId, organizationId, conversationId, quoteId, createdAt, ...tripColumns(trip) },
  });
  await tx.tripItem.createMany({
    data: trip.items.map((item) => ({ tripId: id, position: item.position, ...itemColumns(item) })),
  });
}

/** Writes what differs between the two. False, with nothing written, if `before` is not current. */
export async function updateTrip(tx: Transaction, before: Trip, after: Trip): Promise<boolean> {
  const { id: tripId, version } = before;
  const { count } = await tx.trip.updateMany({
    where: { id: tripId, version },
    data: tripColumns(after),
  });
  if (count === 0) return false;
  for (const item of after.items.filter((item) => !before.items.includes(item))) {
    const where = { tripId, position: item.position };
    await tx.tripItem.updateMany({ where, data: itemColumns(item) });
  }
  for (const attempt of after.attempts.filter((attempt) => !before.attempts.includes(attempt))) {
    const { seq, outcome } = attempt;
    if (outcome) await tx.attempt.updateMany({ where: { tripId, seq }, data: { outcome } });
    else await tx.attempt.createMany({ data: attemptRow(tripId, attempt) });
  }
  return true;
}

type TripColumns = Pick<TripRow, "status" | "version" | "underWayIn" | "dueAt" | "reconcileAt">;

function tripColumns(trip: Trip): TripColumns & { state: object } {
  return {
    status: trip.status,
    version: trip.version,
    underWayIn: isUnderWay(trip) && !trip.cancellation ? trip.conversationId : null,
    dueAt: trip.dueAt === undefined ? null : new Date(trip.dueAt),
    reconcileAt: trip.reconcileAt === undefined ? null : new Date(trip.reconcileAt),
    state: toJson(tripStateSchema.parse(trip)),
  };
}

function itemColumns(item: TripItem): { reference: string; locator?: string; state: object } {
  return { reference: item.reference, locator: item.ref?.locator, state: toJson(item) };
}

function attemptRow(tripId: string, attempt: Attempt): Prisma.AttemptCreateManyInput {
  const { seq, op, key, target } = attempt;
  return {
    tripId,
    seq,
    op,
    key,
    position: target === "payment" ? null : target,
    undoOp: UNDO_OF[op],
    sentAt: new Date(attempt.sentAt),
    inFlightUntil: new Date(attempt.inFlightUntil),
  };
}

export function tripFrom(row: TripRow): Trip {
  const { id, ownerId, organizationId, conversationId, quoteId, version } = row;
  return {
    ...tripStateSchema.parse(row.state),
    id,
    ownerId,
    organizationId,
    conversationId,
    quoteId,
    version,
    status: tripStatusSchema.parse(row.status),
    createdAt: row.createdAt.getTime(),
    dueAt: row.dueAt?.getTime(),
    reconcileAt: row.reconcileAt?.getTime(),
    items: row.items.map(({ state }) => itemSchema.parse(state)),
    attempts: row.attempts.map((attempt) => ({
      seq: attempt.seq,
      op: writeOpSchema.parse(attempt.op),
      target: attempt.position ?? "payment",
      key: attempt.key,
      sentAt: attempt.sentAt.getTime(),
      inFlightUntil: attempt.inFlightUntil.getTime(),
      outcome: attempt.outcome === null ? undefined : outcomeSchema.parse(attempt.outcome),
    })),
  };
}
