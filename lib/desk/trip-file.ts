import { cardOf, refundableOf } from "@/lib/booking/trip/account";
import { itemStatusOf, listingOf, summarizeTrip } from "@/lib/booking/trip/summarize";
import {
  canBeLookedUp,
  isUnderWay,
  lostCreateOf,
  type Trip,
  type TripItem,
} from "@/lib/booking/trip/trip";
import type { Scope } from "@/lib/platform/scope";
import { SUPPLIER_NAMES } from "@/lib/replies/vocabulary";
import { type CaseTrip, itemToolsOf, tripToolsOf } from "./case-trip";
import type { OrderFile, TripFile } from "./schema";

export function tripFileOf(scope: Scope, caseTrip: CaseTrip): TripFile {
  const { trip } = caseTrip;
  const { id, status, charged, dueLater, refunds } = summarizeTrip(trip);
  const card = cardOf(trip);
  return {
    id,
    status,
    isUnderWay: isUnderWay(trip),
    orders: trip.items.map((item) => ({
      ...orderOf(trip, item),
      tools: itemToolsOf(scope, caseTrip, item),
    })),
    card: card.state,
    dueNow: card.amount,
    dueLater,
    charged,
    refundable: refundableOf(trip),
    refunds,
    tools: tripToolsOf(trip),
  };
}

function orderOf(trip: Trip, item: TripItem): Omit<OrderFile, "tools"> {
  const { position, partId, offer, reference, ref, order, reading, byHand } = item;
  return {
    position,
    partId,
    listing: listingOf(item),
    supplierName: SUPPLIER_NAMES[offer.supplier],
    status: itemStatusOf(trip, item),
    reference,
    locator: ref?.locator,
    record: order && { segments: order.segments, tickets: order.tickets },
    seenAt: reading.seenAt === undefined ? undefined : new Date(reading.seenAt).toISOString(),
    reading: readabilityOf(trip, item),
    lastAnswer: trip.attempts.findLast(({ target }) => target === position)?.outcome?.detail,
    byHand,
  };
}

function readabilityOf(trip: Trip, item: TripItem): OrderFile["reading"] {
  if (!item.ref && !lostCreateOf(trip, item)) return "never_sent";
  if (!canBeLookedUp(item)) return "impossible";
  return item.reading.misses ? "unanswered" : "answered";
}
