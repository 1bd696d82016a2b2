import { z } from "zod";
import {
  decisionInputOf,
  freeUndoOf,
  isCardFree,
  isSettled,
  isWhole,
} from "@/lib/booking/decide/repair-assessment";
import { readableTargets } from "@/lib/booking/decide/repairing";
import { paidFor } from "@/lib/booking/discount";
import { isLive } from "@/lib/booking/liveness";
import type { Repair } from "@/lib/booking/repair-state";
import { cardOf } from "@/lib/booking/trip/account";
import { isEmptied, isSuppliersFault, wasCancelledFree } from "@/lib/booking/trip/lost-order";
import { repaidFor } from "@/lib/booking/trip/refund-balance";
import { loadTrips } from "@/lib/booking/trip/store";
import { standingItems, type Trip, type TripItem } from "@/lib/booking/trip/trip";
import type { Case } from "@/lib/cases/case";
import type { Scope } from "@/lib/platform/scope";
import { moneySchema, zero } from "@/lib/travel/money";
import type { ItemTools, TripFile } from "./schema";

/** A case's trip, and what may be done to it. The page and the acts both go by this. */
export type CaseTrip = { trip: Trip; owed: Repair["owed"] };

const NO_TOOLS: ItemTools = { attach: false, record: [] };

const cancellationDetailsSchema = z.object({
  lines: z.array(z.object({ refund: moneySchema, position: z.number().optional() })),
  positions: z.array(z.number()).default([]),
});

/** The latest trip to hold the case's orders or, for a case about none, the latest there is. */
export async function tripOf(
  scope: Scope,
  { conversationId, subjectId }: Case,
): Promise<CaseTrip | null> {
  const trips = await loadTrips(scope.db, { conversationId });
  const trip =
    trips.findLast(({ id, caseSubjectId }) => caseSubjectId === subjectId || id === subjectId) ??
    trips.findLast(({ status }) => status === "needs_agent") ??
    trips.at(-1);
  return trip ? { trip, owed: await owedOn(scope, trip) } : null;
}

/** The parts of a booked trip that are to go, less any that the card has been repaid for. */
export async function owedOn({ db, clock }: Scope, trip: Trip): Promise<Repair["owed"]> {
  const open = await db.case.findUnique({
    where: { openKey: `${trip.caseSubjectId}:cancellation` },
  });
  const { lines = [], positions = [] } =
    cancellationDetailsSchema.safeParse(open?.details).data ?? {};
  return standingItems(trip).flatMap((item) => {
    const { position } = item;
    // A later cancellation's details replace an earlier one's, so the part itself is asked first.
    const asked = item.leftToDesk
      ? { refund: item.leftToDesk }
      : lines.find((line, index) => (line.position ?? positions[index]) === position);
    if (!asked && !isGone(item) && !isEmptied(item)) return [];
    // Without the supplier's evidence nothing is owed, and any refund is the agent's own decision.
    const isProven = isSuppliersFault(trip, item) || wasCancelledFree(item, clock.now().getTime());
    const amount = asked?.refund ?? paidFor(item);
    const isOwed = (asked || isProven) && repaidFor(trip, position) === 0;
    return { position, isAsked: !!asked, amount: isOwed ? amount : zero(amount.currency) };
  });
}

export function itemToolsOf(scope: Scope, { trip, owed }: CaseTrip, item: TripItem): ItemTools {
  const now = scope.clock.now().getTime();
  const { ref, can } = item;
  if (trip.status !== "needs_agent") return NO_TOOLS;
  const undo = freeUndoOf(trip, item, now);
  if (trip.confirmedAt !== undefined) {
    // A booked part goes only if its traveler has confirmed that, or its supplier has dropped it.
    const line = owed.find(({ position }) => position === item.position);
    if (!line) return NO_TOOLS;
    const { amount: owes, isAsked } = line;
    if (isGone(item))
      return { undo: "close", attach: !isAsked && can.findByReference, record: [], owes };
    return { undo: isAsked ? undo : undefined, attach: false, record: ["cancelled"], owes };
  }
  if (isSettled(decisionInputOf(scope, trip, now), item)) return NO_TOOLS;
  if (!ref) return { attach: can.findByReference, record: ["never_booked", "cancelled"] };
  return { undo, attach: false, record: ["cancelled", "written_off"] };
}

export function tripToolsOf(trip: Trip): TripFile["tools"] {
  const isWithPerson = trip.status === "needs_agent";
  const hasFailed = isWithPerson && trip.confirmedAt === undefined;
  const isPayable = hasFailed && isWhole(trip);
  return {
    lookUp: isWithPerson || (standingItems(trip).length > 0 && readableTargets(trip).length > 0),
    release: hasFailed && !isPayable && !isCardFree(trip) && cardOf(trip).state !== "charged",
    capture: isPayable && trip.payment?.state?.status === "authorized",
  };
}

function isGone({ order }: TripItem): boolean {
  return order !== undefined && !isLive(order);
}
