import { ticketNumbersOf } from "@/lib/booking/liveness";
import { findLostBookings, type LostBooking } from "@/lib/booking/reconciliation/lost-bookings";
import { nextPollAt } from "@/lib/booking/timing";
import { toJson } from "@/lib/booking/to-json";
import { type CaseRequest, closeCases, openCase } from "@/lib/cases/cases";
import { startConversation } from "@/lib/conversation/start-conversation";
import type { Restoration } from "@/lib/platform/database/generated/client";
import { newId } from "@/lib/platform/ids";
import type { Scope } from "@/lib/platform/scope";
import type { SweepContext } from "@/lib/platform/workflows";
import { SUPPLIER_NAMES } from "@/lib/replies/vocabulary";
import { subtract, sum } from "@/lib/travel/money";
import { DAY_MS, HOUR_MS, MINUTE_MS } from "@/lib/travel/time";

// A restored database lacks the trips that were booked after its backup. Each gets a case.

/** For clocks that differ, and a booking that began as the backup did. */
const MARGIN_MS = HOUR_MS;
const LEASE_MS = 15 * MINUTE_MS;
/** An order that was in flight when the database was lost can take a day to show. */
const LAST_SEARCH_AFTER_MS = 25 * HOUR_MS;
/** A list that stays unreadable for this long goes to a person, and is tried for a week. */
const PATIENCE_MS = HOUR_MS;
const GIVEN_UP_AFTER_MS = 7 * DAY_MS;
/** The rest wait for the next sweep. */
const BATCH = 10;

export async function sweepRestorations(context: SweepContext): Promise<void> {
  const { db, organizationId = null, scopeFor } = context;
  const due = await db.$queryRaw<Restoration[]>`
    SELECT r.* FROM "Restoration" r JOIN "Organization" o ON o."id" = r."organizationId"
    WHERE r."dueAt" <= now() + o."clockOffsetMs" * interval '1 millisecond'
      AND o."id" = coalesce(${organizationId}::text, o."id")
    LIMIT ${BATCH}`;
  for (const restoration of due) {
    const scope = await scopeFor(restoration.organizationId);
    if (scope) await seekLostBookings(scope, restoration);
  }
}

async function seekLostBookings(scope: Scope, restoration: Restoration): Promise<void> {
  const { db, organizationId } = scope;
  const { backedUpAt, dueAt } = restoration;
  const now = scope.clock.now().getTime();
  const firstAt = restoration.firstSoughtAt?.getTime() ?? now;
  // Of two sweeps one moves the due time, and only that one searches.
  const { count } = await db.restoration.updateMany({
    where: { organizationId, dueAt },
    data: { dueAt: new Date(now + LEASE_MS), firstSoughtAt: new Date(firstAt) },
  });
  if (count === 0) return;

  const since = new Date(backedUpAt.getTime() - MARGIN_MS);
  const { bookings, unanswered } = await findLostBookings(scope, since);
  for (const booking of bookings) await report(scope, booking.reference, caseFor(booking));
  const isWhole = unanswered.length === 0;
  const subjectId = `restore-${organizationId}-${firstAt}`;
  if (isWhole) {
    await db.$transaction((tx) => closeCases(tx, scope, { subjectId, reasons: ["unsearched"] }));
  } else if (now - firstAt >= PATIENCE_MS) {
    const notAnswering = unanswered.map((one) =>
      one === "stripe" ? "Stripe" : SUPPLIER_NAMES[one],
    );
    const details = { notAnswering, since: since.toISOString() };
    await report(scope, subjectId, { reason: "unsearched", details });
  }

  const endsAt = firstAt + (isWhole ? LAST_SEARCH_AFTER_MS : GIVEN_UP_AFTER_MS);
  const where = { organizationId };
  if (now >= endsAt) await db.restoration.deleteMany({ where });
  else {
    const data = { dueAt: new Date(isWhole ? endsAt : nextPollAt(firstAt, now)) };
    await db.restoration.updateMany({ where, data });
  }
}

type Report = Pick<CaseRequest, "reason" | "atRisk" | "deadlines" | "details">;

function caseFor({ reference, payments, orders }: LostBooking): Report {
  const taken = payments.map(({ authorized, refunded }) =>
    refunded ? subtract(authorized, refunded) : authorized,
  );
  return {
    reason: "lost_booking",
    atRisk: taken[0] && sum(taken, taken[0].currency),
    deadlines: payments.flatMap(({ status, captureBefore: at }) =>
      status === "authorized" && at ? { what: "Card hold lapses", at } : [],
    ),
    details: toJson({
      ourReference: reference,
      payments: payments.map(({ intentId, status, authorized, refunded }) => ({
        atStripe: intentId,
        status,
        amount: authorized,
        refunded,
      })),
      orders: orders.map(({ supplier, order }) => ({
        supplier: SUPPLIER_NAMES[supplier],
        locator: order.locator,
        tickets: ticketNumbersOf(order, "issued"),
      })),
    }),
  };
}

/** Opens the subject's case or brings it up to date. One that a person has closed stays closed. */
async function report(scope: Scope, subjectId: string, found: Report): Promise<void> {
  const { db, organizationId } = scope;
  const earlier = await db.case.findFirst({ where: { organizationId, subjectId } });
  if (earlier?.closedAt) return;
  const conversationId = earlier?.conversationId ?? (await startThread(scope));
  await db.$transaction((tx) => openCase(tx, scope, { ...found, conversationId, subjectId }));
}

/** A case needs a conversation, and the traveler's own is lost. Nobody can sign in to this one. */
async function startThread(scope: Scope): Promise<string> {
  const userId = newId("user");
  const at = new Date();
  await scope.db.user.create({
    data: {
      id: userId,
      name: "Unknown traveler",
      email: `${userId}@restore.invalid`,
      isAnonymous: true,
      createdAt: at,
      updatedAt: at,
    },
  });
  return startConversation(scope, { userId, locale: "en", timeZone: "UTC", policy: "corporate" });
}
