import { ticketNumbersOf } from "@/lib/booking/liveness";
import { reread } from "@/lib/booking/reconciliation/reconcile";
import type { TripSummary } from "@/lib/booking/summary";
import { chargedOf } from "@/lib/booking/trip/account";
import { watchedItems } from "@/lib/booking/trip/reconciliation-schedule";
import { itemStatusOf } from "@/lib/booking/trip/summarize";
import { isUnderWay } from "@/lib/booking/trip/trip";
import { TRIPS_PATH } from "@/lib/itinerary/paths";
import { titleOf } from "@/lib/itinerary/title";
import { type Statement, say } from "@/lib/replies/statement";
import { SUPPLIER_NAMES } from "@/lib/replies/vocabulary";
import { sum } from "@/lib/travel/money";
import { nameOf } from "@/lib/travel/offer";
import type { Journey } from "@/lib/trips/journey";
import { currentOrders, type JourneyOrder } from "@/lib/trips/orders";
import { isUpcoming, statusOf } from "@/lib/trips/status";
import { remindOfDisruption } from "../disruption/offer";
import { announceNews } from "../news/process-disruptions";
import { journeysInMind } from "../servicing/journeys";
import type { Turn } from "../turn/turn";
import type { Handler } from "./outcome";
import { doing } from "./outcome";

const MAX_REREAD = 5;

/** Where what is said of a part comes from. `settled` is one that no supplier need be asked about. */
type Source = "read" | "unread" | "unreadable" | "settled";

/** "Am I actually booked?" and "my flight's cancelled", answered by the suppliers as of now. */
export const askBooking: Handler<"ask_booking"> = (_, { isReport = false }, { booking }) =>
  doing("resume", (turn) => checkBookings(turn, booking.trip, isReport));

export function tripStatusLines(trip: TripSummary | null): Statement[][] {
  if (!trip) return [[say("checkout.nothingBooked")]];
  const items = trip.items.map(({ listing, status, locator = "none" }) =>
    say("checkout.itemStatus", { name: nameOf(listing), status, locator }),
  );
  return [[say("checkout.tripStatus", { status: trip.status, charged: trip.charged })], items];
}

async function checkBookings(
  turn: Turn,
  latest: TripSummary | null,
  isReport: boolean,
): Promise<void> {
  const { scope, conversationId } = turn;
  const upcoming = (await journeysInMind(turn)).filter((one) => isUpcoming(one, scope.clock.now()));
  const journeys = upcoming.slice(0, MAX_REREAD);

  const isLatestAmong = journeys.some(({ trips }) => trips.some(({ id }) => id === latest?.id));
  if (journeys.length === 0 || (latest && !isLatestAmong)) {
    for (const paragraph of tripStatusLines(latest)) turn.say(...paragraph);
  }
  if (journeys.length === 0) return;

  const checked = await Promise.all(journeys.map((journey) => check(turn, journey)));
  for (const { journey, sourceOf } of checked) tell(turn, journey, sourceOf);
  const count = upcoming.length - journeys.length;
  turn.say(count > 0 && say("itinerary.moreTrips", { count }));
  if (isReport && checked.every(({ journey }) => statusOf(journey) === "confirmed")) {
    turn.say(checked.every(({ isWhole }) => isWhole) && say("itinerary.noTroubleShown"));
    turn.suggest(say("tap.handoff"), { type: "handoff" });
  }
  await remindOfDisruption(turn);

  turn.link(say("itinerary.tripsLink"), TRIPS_PATH);
  for (const { journey } of checked) {
    if (statusOf(journey) === "confirmed") continue;
    // What was just found is told in the trip's own chat, as if the watch had found it.
    turn.afterCommit.push(() => announceNews(scope, journey.conversationId));
    if (journey.conversationId === conversationId) continue;
    const label = { label: say("itinerary.chatLink"), title: titleOf(journey) };
    turn.link(say("itinerary.titledLink", label), `/c/${journey.conversationId}`);
  }
}

type Checked = { journey: Journey; sourceOf(part: JourneyOrder): Source; isWhole: boolean };

async function check({ scope }: Turn, known: Journey): Promise<Checked> {
  const now = scope.clock.now().getTime();
  const readings = await Promise.all(
    known.trips.map((trip) =>
      watchedItems(trip, now).length > 0 ? reread(scope, trip.id) : { trip, shown: [] },
    ),
  );
  const [first = known.trips[0], ...rest] = readings.map(({ trip }) => trip);
  const journey: Journey = { ...known, trips: [first, ...rest] };
  const sourceOf = ({ trip, item }: JourneyOrder): Source => {
    if (!watchedItems(trip, now).includes(item) || isUnderWay(trip)) return "settled";
    if (!item.can.readBack) return "unreadable";
    const shown: number[] = readings.find((reading) => reading.trip === trip)?.shown ?? [];
    return shown.includes(item.position) ? "read" : "unread";
  };
  const isWhole = currentOrders(journey).every((part) => sourceOf(part) !== "unread");
  return { journey, sourceOf, isWhole };
}

function tell(turn: Turn, journey: Journey, sourceOf: Checked["sourceOf"]): void {
  const parts = currentOrders(journey);
  const status = statusOf(journey);
  const charged = sum(journey.trips.map(chargedOf), journey.trips[0].dueLater.currency);
  const isUnchecked = status === "confirmed" && parts.some((part) => sourceOf(part) === "unread");
  const facts = { title: titleOf(journey), status, charged };
  turn.say(say(isUnchecked ? "itinerary.unchecked" : "itinerary.status", facts));
  for (const part of parts) turn.say(...linesOf(part, sourceOf(part)));
}

function linesOf({ trip, item }: JourneyOrder, source: Source): (Statement | false)[] {
  const { offer, order, ref, reading, ended } = item;
  const supplier = SUPPLIER_NAMES[offer.supplier];
  const facts = { name: nameOf(offer), locator: ref?.locator ?? "none", supplier };
  if (source === "unread") {
    const instant = new Date(reading.seenAt ?? trip.createdAt).toISOString();
    return [say("itinerary.unread", { ...facts, at: { instant } })];
  }
  const tickets = order && !ended ? ticketNumbersOf(order, "issued") : [];
  return [
    say("checkout.itemStatus", { ...facts, status: itemStatusOf(trip, item) }),
    tickets.length > 0 &&
      say("itinerary.ticketNumbers", { count: tickets.length, tickets: { all: tickets } }),
    source === "read" && say("itinerary.readNow", { supplier }),
    source === "unreadable" && say("itinerary.unreadable", { supplier }),
  ];
}
