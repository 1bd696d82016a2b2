import { calendarPath, receiptPath, TRIPS_PATH } from "@/lib/itinerary/paths";
import { titleOf } from "@/lib/itinerary/title";
import { type Statement, say, type Value } from "@/lib/replies/statement";
import type { Turn } from "../turn/turn";
import { journeysInMind } from "./journeys";

const MAX_LINKED = 3;

/** "Receipt", "put it in my calendar". */
export async function giveDocuments(turn: Turn): Promise<void> {
  const journeys = (await journeysInMind(turn)).slice(-MAX_LINKED);
  const count = journeys.length;
  if (count === 0) return turn.say(say("itinerary.noDocuments"));
  turn.say(say("itinerary.documents", { count }));
  for (const journey of journeys) {
    linkDocuments(turn, journey.id, count > 1 ? titleOf(journey) : undefined);
  }
  turn.link(say("itinerary.tripsLink"), TRIPS_PATH);
}

export function linkDocuments(turn: Turn, journeyId: string, title?: Value): void {
  const titled = (label: Statement): Value =>
    title ? say("itinerary.titledLink", { label, title }) : label;
  turn.link(titled(say("itinerary.receiptLink")), receiptPath(journeyId));
  turn.link(titled(say("itinerary.calendarLink")), calendarPath(journeyId));
}
