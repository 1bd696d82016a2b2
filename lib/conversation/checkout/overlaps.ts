import type { LineSummary } from "@/lib/booking/cancellation/line";
import { tripSummary } from "@/lib/booking/current-booking";
import type { ItemStatus } from "@/lib/booking/summary";
import { type Statement, say } from "@/lib/replies/statement";
import { type Listing, nameOf } from "@/lib/travel/offer";
import { localDayOf } from "@/lib/travel/time";
import type { Turn } from "../turn/turn";

const MAX_TRIPS_COMPARED = 10;
const DEAD: ItemStatus[] = ["not_started", "failed", "cancelled", "voided", "refunded"];

/** Warns of what this traveler already holds for the same days, in any of their conversations. */
export async function overlapWarnings(
  turn: Turn,
  listings: Listing[],
  replaced: LineSummary[],
): Promise<Statement[]> {
  const { db, organizationId } = turn.scope;
  const trips = await db.trip.findMany({
    where: {
      organizationId,
      conversation: { userId: turn.conversation.userId },
      status: { notIn: ["rolled_back", "cancelled"] },
    },
    orderBy: { serial: "desc" },
    take: MAX_TRIPS_COMPARED,
    select: { id: true },
  });
  const summaries = await Promise.all(trips.map(({ id }) => tripSummary(db, id)));
  const held = summaries
    .flatMap((trip) => trip?.items ?? [])
    .filter((item) => !DEAD.includes(item.status))
    .filter((item) => !replaced.some(({ locator }) => locator === item.locator));
  return listings.flatMap((listing) => {
    const twin = held.find((item) => item.locator && overlap(item.listing, listing));
    return twin?.locator
      ? say("checkout.overlaps", { name: nameOf(twin.listing), locator: twin.locator })
      : [];
  });
}

function overlap(a: Listing, b: Listing): boolean {
  if (a.kind === "hotel" && b.kind === "hotel")
    return a.checkIn < b.checkOut && b.checkIn < a.checkOut;
  if (a.kind === "car" && b.kind === "car") {
    return a.pickUp.at < b.dropOff.at && b.pickUp.at < a.dropOff.at;
  }
  if (a.kind !== "flight" || b.kind !== "flight") return false;
  const daysFlown = ({ slices }: typeof a): string[] =>
    slices.map(({ segments }) => localDayOf(segments[0].departure.at));
  return daysFlown(a).some((day) => daysFlown(b).includes(day));
}
