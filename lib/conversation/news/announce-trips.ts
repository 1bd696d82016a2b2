import { markAnnounced, pendingTripEvents } from "@/lib/booking/event-store";
import { tripSummary } from "@/lib/booking/trip/current-booking";
import { isUnderWay, UNDER_WAY } from "@/lib/booking/trip/trip";
import type { TripEvent } from "@/lib/booking/trip-events";
import type { Scope } from "@/lib/platform/scope";
import type { Outlook } from "@/lib/replies/cancellation-statements";
import { tripStatements } from "@/lib/replies/trip-statements";
import type { Journey } from "@/lib/trips/journey";
import { standingOrders, standingParts } from "@/lib/trips/orders";
import { suggestAfterFailure } from "../disruption/offer";
import { suggestExamples } from "../search/prompt-to-choose";
import { journeyWith, suggestServicing } from "../servicing/journeys";
import { withOnlyStanding } from "../state/booked-plans";
import { loadConversation } from "../state/store";
import { commitTurn } from "../turn/commit";
import { withConversationLock } from "../turn/lock";
import { Turn } from "../turn/turn";
import { offerWayOn, recordEvent } from "./after-trip";
import { mailTripNews } from "./mail-news";

/** Turns each trip event into one message, once, whether or not a browser is open. */
export function announceTripEvents(scope: Scope, conversationId: string): Promise<void> {
  return withConversationLock(scope, conversationId, async () => {
    for (;;) {
      // Read in this order, an event that another process announces also loses us the commit.
      const conversation = await loadConversation(scope, conversationId);
      const [next] = await pendingTripEvents(scope.db, conversationId);
      if (!next) return;
      const turn = await announce(new Turn(scope, conversation), next);
      turn.writes.push((tx) => markAnnounced(tx, next.id));
      await commitTurn(turn);
    }
  });
}

type News = { tripId: string; event: TripEvent };

async function announce(turn: Turn, news: News): Promise<Turn> {
  const { scope, conversationId } = turn;
  const { event } = news;
  await tell(turn, news);
  if (event.type !== "rolled_back" && event.type !== "needs_agent") return turn;
  try {
    await offerWayOn(turn, event);
    if (event.isChange && event.type === "rolled_back") await suggestAfterFailure(turn);
    return turn;
  } catch (error) {
    // How the trip ended must be told even when no alternative can be found.
    scope.log.error({ err: error, conversationId }, "Alternatives could not be offered");
    const plain = new Turn(scope, await loadConversation(scope, conversationId));
    await tell(plain, news);
    return plain;
  }
}

const ENDINGS: TripEvent["type"][] = [
  "confirmed",
  "rolled_back",
  "needs_agent",
  "cancelled",
  "repaired",
];

async function tell(turn: Turn, { tripId, event }: News): Promise<void> {
  const trip = await tripSummary(turn.scope.db, tripId);
  const journey = await journeyWith(turn, trip.journeyId);
  const { statements, tone } = tripStatements(
    event,
    event.type === "cancelled" ? await outlookOf(turn, journey) : undefined,
  );
  const isEnding = ENDINGS.includes(event.type);
  // The new trip has just been shown, and "Trip cancelled" beneath it would only alarm.
  const isReplaced = event.type === "cancelled" && event.isChange && event.left.length === 0;
  turn.newMessage({ tone, trip: isEnding && !isReplaced ? trip : undefined });
  turn.say(...statements);
  mailTripNews(turn, tripId, event);
  if (!isEnding) turn.keepSuggestions();
  recordEvent(turn, trip, event);
  const isGivenUp = event.type === "cancelled" || (event.type === "repaired" && !event.card);
  const standing = journey ? standingParts(journey).map(({ partId }) => partId) : [];
  if (isGivenUp) turn.state = withOnlyStanding(turn.state, trip.journeyId, standing);
  const isAtRest = journey && standingOrders(journey).every((order) => !isUnderWay(order.trip));
  if (journey && isAtRest && (event.type === "confirmed" || event.type === "cancelled"))
    suggestServicing(turn, journey.id);
  if (!journey && event.type === "cancelled") suggestExamples(turn);
}

/** Of several trips that are given up together, only the last to be told of says that all is done. */
async function outlookOf({ scope, conversationId }: Turn, journey?: Journey): Promise<Outlook> {
  // A trip comes to rest together with its event, so read in this order none is missed.
  const atWork = await scope.db.trip.count({
    where: { conversationId, status: { in: UNDER_WAY } },
  });
  const untold = await pendingTripEvents(scope.db, conversationId);
  const isMoreToCome =
    atWork > 0 || untold.filter(({ event }) => event.type === "cancelled").length > 1;
  const isOpen =
    journey && standingOrders(journey).some(({ trip }) => trip.status === "needs_agent");
  if (isMoreToCome || isOpen) return "unfinished";
  return journey ? "standing" : "over";
}
