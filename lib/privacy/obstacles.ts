import { findStaff } from "@/lib/accounts/staff";
import { loadTrips } from "@/lib/booking/trip/store";
import {
  attemptsAt,
  isUnderWay,
  mayHaveHappened,
  standingItems,
  type Trip,
} from "@/lib/booking/trip/trip";
import type { Transaction } from "@/lib/platform/database/client";
import { timeOf } from "@/lib/platform/scopes";
import { journeysOf } from "@/lib/trips/journey";
import { isUpcoming } from "@/lib/trips/status";
import type { Obstacle } from "./erasure-schema";

type Cause = Obstacle["cause"];

/** What erasing now would strand or lose: for each conversation, the first thing to deal with. */
export async function obstaclesToErasure(db: Transaction, userId: string): Promise<Obstacle[]> {
  const conversations = await db.conversation.findMany({
    where: { userId },
    orderBy: { updatedAt: "desc" },
    select: {
      id: true,
      title: true,
      organization: { select: { clockOffsetMs: true } },
      _count: {
        select: {
          cases: { where: { closedAt: null } },
          disruptions: { where: { holds: { some: { dueAt: { not: null } } } } },
        },
      },
    },
  });
  const allTrips = await loadTrips(db, { ownerId: userId });
  const journeys = await journeysOf(db, { ownerId: userId });

  const obstacles = conversations.flatMap(({ id, title, organization, _count }): Obstacle[] => {
    const now = timeOf(organization);
    const trips = allTrips.filter(({ conversationId }) => conversationId === id);
    const causes: [Cause, boolean][] = [
      ["trip_under_way", trips.some(isUnderWay)],
      ["case_open", _count.cases > 0 || trips.some(({ status }) => status === "needs_agent")],
      ["refund_owed", trips.some(isOwedRefund)],
      ["trip_upcoming", journeys.some((one) => one.conversationId === id && isUpcoming(one, now))],
      ["order_in_doubt", _count.disruptions > 0 || trips.some(isStillChecked)],
    ];
    const [cause] = causes.find(([, holds]) => holds) ?? [];
    return cause ? [{ cause, conversation: { id, title } }] : [];
  });
  // Nobody changes their own role, so that an organization never loses its last admin.
  const isStaff = (await findStaff(db, { userId })) !== null;
  return isStaff ? [{ cause: "staff_role", conversation: null }, ...obstacles] : obstacles;
}

/** A refund that has failed is a case, and is owed until a person closes that. */
function isOwedRefund(trip: Trip): boolean {
  return (
    trip.refunds.some(({ status }) => status === "due" || status === "pending") ||
    standingItems(trip).some(({ isRefundOwed }) => isRefundOwed)
  );
}

/** An order may yet turn up at a supplier, and only the travelers' names can find it. */
function isStillChecked(trip: Trip): boolean {
  if (trip.dueAt !== undefined) return true;
  const wasOrdered = trip.items.some(({ position }) =>
    attemptsAt(trip, position, "hold", "book").some(mayHaveHappened),
  );
  return wasOrdered && trip.confirmedAt === undefined && trip.reconcileAt !== undefined;
}
