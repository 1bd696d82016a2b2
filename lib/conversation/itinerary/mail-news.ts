import type { TripEvent } from "@/lib/booking/trip-events";
import { mailTraveler, type Topic } from "@/lib/itinerary/mail";
import type { Turn } from "../turn/turn";
import { linkDocuments } from "./documents";

/** Mails what the turn has said so far. Both are committed together, or neither is. */
export function mailWhatWasSaid(turn: Turn, tripId: string, topic: Topic): void {
  const { scope, conversation, formatter } = turn;
  const paragraphs = turn.messages.flatMap((message) => message.paragraphs);
  const key = `${conversation.id}:${conversation.lastSeq + 1}`;
  turn.writes.push((tx) => mailTraveler(tx, scope, formatter, { key, tripId, topic, paragraphs }));
}

/** Call it once the event has been put into words. Progress reports stay in the chat. */
export function mailTripNews(turn: Turn, tripId: string, event: TripEvent): void {
  const topic = topicOf(event);
  if (topic) mailWhatWasSaid(turn, tripId, topic);
  if (event.type === "confirmed" || event.type === "cancelled") linkDocuments(turn, tripId);
}

function topicOf(event: TripEvent): Topic | undefined {
  switch (event.type) {
    case "confirmed":
      return event.isChange ? "changed" : "confirmed";
    case "cancelled":
      return event.isChange ? "replaced" : "cancelled";
    case "refund_settled":
      return "refund";
    case "rolled_back":
      return "undone";
    case "needs_agent":
    case "late_arrival_live":
    case "record_differs":
      return "attention";
    default:
      return undefined;
  }
}
