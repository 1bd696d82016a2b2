import { DEFAULT_PAGES_FOLDER, openKnowledgeBase } from "@/lib/knowledge/knowledge-base";
import type { Statement } from "@/lib/replies/statement";
import { say } from "@/lib/replies/statement";
import { destinationOf } from "@/lib/travel/itinerary";
import { kindOfPartId } from "@/lib/travel/plan";
import { isAllChosen } from "../state/cards";
import { isBooked } from "../state/phase";
import { nextPart } from "../state/references";
import type { State } from "../state/state";
import type { Turn } from "../turn/turn";
import type { Handler } from "./outcome";
import { doing } from "./outcome";

/** A rule is stated only from stored text: quoted as it stands, or not at all. */
export const askPages: Handler<"ask_pages"> = (_, { question, otherwise }) =>
  doing("resume", async (turn) => {
    if (await quoteFromFile(turn, question)) return;
    if (otherwise === "off_topic") turn.say(say("chat.offTopic"));
    if (otherwise === "unclear") {
      turn.say(say("chat.unclear"), whatCanBeDone(turn.state));
      if (turn.state.unheard.length === 0) turn.update({ unheard: [question] });
    }
    if (otherwise) return;
    turn.say(say("notice.nothingOnFile"));
    turn.suggest(say("tap.handoff"), { type: "handoff" });
  });

/** An open question, or a request for a trip, follows by itself. */
function whatCanBeDone(state: State): Statement | undefined {
  if (isBooked(state)) return say("chat.canDoBooked");
  if (isAllChosen(state)) return say("chat.canDoChosen");
  const partId = state.asked.length === 0 ? nextPart(state) : undefined;
  return partId ? say("chat.canDoChoosing", { kind: kindOfPartId(partId) }) : undefined;
}

/** False, with nothing said, when no page answers the question. */
async function quoteFromFile(turn: Turn, question: string): Promise<boolean> {
  const { scope, state } = turn;
  const directory = scope.settings.knowledgeDir ?? DEFAULT_PAGES_FOLDER;
  const shelf = scope.once("knowledge", () => openKnowledgeBase(directory, scope.log));
  const place = destinationOf(state.plan);
  const { language } = state;
  const passage = await shelf.find({ question, language, destination: place?.countryCode });
  if (!passage) return false;

  const { headings, text, source, updatedOn, isExcerpt } = passage;
  const date = { day: updatedOn, inFull: true };
  turn.say(say("answer.fromFile", { title: headings.join(" › "), source, date }));
  turn.say(say("answer.quotation", { text }));
  turn.say(isExcerpt && say("answer.excerpt"));
  turn.suggest(say("tap.handoff"), { type: "handoff" });
  return true;
}
