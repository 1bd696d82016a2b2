import { TRIPS_PATH } from "@/lib/itinerary/paths";
import { titleOf } from "@/lib/itinerary/title";
import { say } from "@/lib/replies/statement";
import { linkDocuments } from "../news/mail-news";
import { journeysInMind } from "../servicing/journeys";
import type { Turn } from "../turn/turn";
import type { Handler } from "./outcome";
import { doing } from "./outcome";

const MAX_LINKED = 3;

/** "Receipt", "put it in my calendar". */
export const askDocuments: Handler<"ask_documents"> = () => doing("resume", giveDocuments);

async function giveDocuments(turn: Turn): Promise<void> {
  const journeys = (await journeysInMind(turn)).slice(-MAX_LINKED);
  const count = journeys.length;
  if (count === 0) return turn.say(say("itinerary.noDocuments"));
  turn.say(say("itinerary.documents", { count }));
  for (const journey of journeys) {
    linkDocuments(turn, journey.id, count > 1 ? titleOf(journey) : undefined);
  }
  turn.link(say("itinerary.tripsLink"), TRIPS_PATH);
}
