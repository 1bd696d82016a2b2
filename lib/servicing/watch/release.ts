import type { AuditEntry } from "@/lib/audit/entry";
import { auditedCall } from "@/lib/booking/audited-call";
import { hasLiveTickets, isLive } from "@/lib/booking/liveness";
import { orderClientFor } from "@/lib/booking/order-client";
import { openQuoteOf, withdrawQuotes } from "@/lib/booking/quote-store";
import type { Trip } from "@/lib/booking/trip/trip";
import { openCase } from "@/lib/cases/cases";
import type { Scope } from "@/lib/platform/scope";
import { nameOf } from "@/lib/travel/offer";
import { HOUR_MS, MINUTE_MS } from "@/lib/travel/time";
import { findOutAbout } from "./hold-seat";
import { type Hold, holdsOf, isTaken, lookUpHold, moveHold } from "./holds";

const RETRY_MS = 5 * MINUTE_MS;
/** Past the longest offer, and the airline's own deadline with it. */
const GIVEN_UP_AFTER_MS = 48 * HOUR_MS;

/** Gives back each of a disruption's seats whose time is up, or with `isOver` all of them. */
export async function releaseHolds(
  scope: Scope,
  { id, trip }: { id: string; trip: Trip },
  { isOver = false } = {},
): Promise<void> {
  const isDue = ({ dueAt }: Hold): boolean => !!dueAt && dueAt <= scope.clock.now();
  for (const hold of await holdsOf(scope.db, id)) {
    if (hold.status === "sent" && isDue(hold))
      await findOutAbout(scope, trip, hold, { isOver: true });
    if (hold.status === "held" && (isOver || isDue(hold))) await retire(scope, trip, hold);
  }
  for (const hold of await holdsOf(scope.db, id)) {
    const isToGo = hold.status === "unwanted" || hold.status === "lost";
    if (isToGo && isDue(hold)) await giveBack(scope, trip, hold);
  }
}

/** A Confirm closes the same quote, so either it has the seat or we do. */
export async function retire(scope: Scope, trip: Trip, hold: Hold): Promise<void> {
  const { conversationId } = trip;
  await scope.db.$transaction(async (tx) => {
    const quote = await openQuoteOf(tx, conversationId);
    const items = quote && "items" in quote ? quote.items : [];
    if (items.some(({ held }) => held?.reference === hold.reference)) {
      await withdrawQuotes(tx, conversationId);
    }
    await moveHold(
      tx,
      scope,
      { trip, hold },
      (await isTaken(tx, trip, hold))
        ? { status: "taken", dueAt: null }
        : { status: "unwanted", dueAt: scope.clock.now() },
    );
  });
}

/** It counts as released only once the supplier's record shows that. */
async function giveBack(scope: Scope, trip: Trip, hold: Hold): Promise<void> {
  const now = scope.clock.now().getTime();
  const ageMs = now - hold.sentAt.getTime();
  // The longer an order has gone unfound, the less often it is looked for.
  const pauseMs = hold.order ? RETRY_MS : Math.min(Math.max(ageMs / 2, RETRY_MS), HOUR_MS);
  const dueAt = new Date(now + pauseMs);
  const { reference } = hold;
  const claim = { where: { reference, dueAt: hold.dueAt }, data: { dueAt } };
  if ((await scope.db.seatHold.updateMany(claim)).count === 0) return;

  let look = await lookUpHold(scope, trip, hold);
  const calls: AuditEntry[] = [look.entry];
  const order = (look.seen.kind === "ok" && look.seen.value) || undefined;
  if (order && isLive(order) && !hasLiveTickets(order)) {
    const call = { supplier: hold.offer.supplier, op: "flight.cancel" };
    const { entry } = await auditedCall(scope, call, () =>
      orderClientFor(scope, hold.offer).cancel(order),
    );
    look = await lookUpHold(scope, trip, { ...hold, order });
    calls.push(entry, look.entry);
  }
  const { seen } = look;
  const isKnown = Boolean(order ?? hold.order);
  const isGone = seen.kind === "ok" && (seen.value ? !isLive(seen.value) : isKnown);
  const isGivenUp = !isGone && ageMs >= GIVEN_UP_AFTER_MS;
  const status = isGone ? "released" : isGivenUp ? "abandoned" : hold.status;
  await scope.db.$transaction(async (tx) => {
    const step = { status, order, dueAt: isGone || isGivenUp ? null : dueAt };
    await moveHold(tx, scope, { trip, hold, calls }, step);
    if (!isGivenUp || !isKnown) return;
    await openCase(tx, scope, {
      conversationId: trip.conversationId,
      subjectId: trip.caseSubjectId,
      reason: "seat_hold",
      details: { flight: nameOf(hold.offer), reference, locator: (order ?? hold.order)?.locator },
    });
  });
}
