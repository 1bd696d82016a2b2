import type { TripEvent } from "@/lib/booking/trip-events";
import { mailTraveler, type Topic } from "@/lib/itinerary/mail";
import { calendarPath, receiptPath } from "@/lib/itinerary/paths";
import type { Statement, Value } from "@/lib/replies/statement";
import { say } from "@/lib/replies/statement";
import type { Turn } from "../turn/turn";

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

export function linkDocuments(turn: Turn, journeyId: string, title?: Value): void {
  const titled = (label: Statement): Value =>
    title ? say("itinerary.titledLink", { label, title }) : label;
  turn.link(titled(say("itinerary.receiptLink")), receiptPath(journeyId));
  turn.link(titled(say("itinerary.calendarLink")), calendarPath(journeyId));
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
