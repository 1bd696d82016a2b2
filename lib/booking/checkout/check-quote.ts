import type { AuditEntry } from "@/lib/audit/entry";
import type { Transaction } from "@/lib/platform/database/client";
import { add, type Money } from "@/lib/travel/money";
import type { OtherBooking } from "@/lib/trip-check/check-travelers";
import { checkTrip } from "@/lib/trip-check/check-trip";
import type { Finding } from "@/lib/trip-check/finding";
import { partsIn, type Quote } from "../quote";
import type { ItemStatus } from "../summary";
import { loadTrips } from "../trip/store";
import { itemStatusOf, listingOf } from "../trip/summarize";
import { isUnderWay, type Trip, type TripItem } from "../trip/trip";

type Holding = { trip: Trip; item: TripItem };

const GONE: ItemStatus[] = ["failed", "cancelled", "voided", "refunded"];

/** Runs the trip check on a quote, beside all else that its owner holds. */
export async function checkQuote(
  db: Transaction,
  quote: Quote,
  budget?: Money,
): Promise<Finding[]> {
  const holdings = await holdingsBeside(db, quote);
  const isOfJourney = ({ trip }: Holding): boolean => trip.journeyId === quote.journeyId;
  return checkTrip({
    parts: partsIn(quote.items),
    travelers: quote.manifest.travelers,
    budget,
    total: add(quote.dueNow, quote.dueLater),
    kept: holdings
      .filter(isOfJourney)
      .map(({ item }) => ({ partId: item.partId, listing: listingOf(item) })),
    elsewhere: otherBookingsOf(holdings.filter((holding) => !isOfJourney(holding))),
  });
}

/** The audit entry for a run of the check. `isRefused` says that the findings stopped the trip. */
export function tripCheckEntry(findings: Finding[], isRefused: boolean): AuditEntry {
  const passed = findings.length > 0 ? "partial" : "passed";
  return {
    type: "node_verdict",
    data: {
      node: "trip_check",
      verdict: isRefused ? "blocked" : passed,
      reasons: findings.map(({ code }) => code),
    },
  };
}

/** What the owner holds or is buying, less what this quote itself buys, takes over or gives up. */
async function holdingsBeside(db: Transaction, quote: Quote): Promise<Holding[]> {
  const { organizationId, userId: ownerId } = await db.conversation.findUniqueOrThrow({
    where: { id: quote.conversationId },
    select: { organizationId: true, userId: true },
  });
  const trips = await loadTrips(db, {
    organizationId,
    ownerId,
    quoteId: { not: quote.id },
    status: { notIn: ["rolled_back", "cancelled"] },
  });
  const isAccountedFor = ({ trip, item }: Holding): boolean =>
    quote.items.some(({ kept }) => kept?.reference === item.reference) ||
    (quote.replaces ?? []).some(
      ({ tripId, position }) => tripId === trip.id && position === item.position,
    );
  return trips
    .flatMap((trip) => trip.items.map((item) => ({ trip, item })))
    .filter((holding) => isHeld(holding) && !isAccountedFor(holding));
}

function isHeld({ trip, item }: Holding): boolean {
  const isBeingGivenUp =
    item.leftToDesk || trip.cancellation?.lines.some(({ position }) => position === item.position);
  if (isBeingGivenUp || trip.passedOnTo) return false;
  const status = itemStatusOf(trip, item);
  return status === "not_started" ? isUnderWay(trip) && !trip.failure : !GONE.includes(status);
}

/** A stay of several rooms is several orders, but one booking. */
function otherBookingsOf(holdings: Holding[]): OtherBooking[] {
  const isSamePart = (a: Holding, b: Holding): boolean =>
    a.trip === b.trip && a.item.partId === b.item.partId;
  return holdings
    .filter((holding) => holdings.find((other) => isSamePart(holding, other)) === holding)
    .map(({ trip, item }) => ({
      listing: listingOf(item),
      locator: item.ref?.locator,
      travelers: trip.manifest.travelers,
    }));
}
