import { openKnowledgeBase } from "@/lib/knowledge/knowledge-base";
import { say } from "@/lib/replies/statement";
import { destinationOf } from "@/lib/travel/itinerary";
import type { Turn } from "../turn/turn";
import type { Handler } from "./outcome";
import { doing } from "./outcome";

const DEFAULT_DIRECTORY = "knowledge";

/** A rule is stated only from stored text: quoted as it stands, or not at all. */
export const askPages: Handler<"ask_pages"> = (_, { question, otherwise }) =>
  doing("resume", async (turn) => {
    if (await quoteFromFile(turn, question)) return;
    if (otherwise === "off_topic") turn.say(say("chat.offTopic"));
    if (otherwise === "unclear") {
      turn.say(say("chat.unclear"));
      if (turn.state.unheard.length === 0) turn.update({ unheard: [question] });
    }
    if (otherwise) return;
    turn.say(say("notice.nothingOnFile"));
    turn.suggest(say("tap.handoff"), { type: "handoff" });
  });

/** False, with nothing said, when no page answers the question. */
async function quoteFromFile(turn: Turn, question: string): Promise<boolean> {
  const { scope, state } = turn;
  const directory = scope.settings.knowledgeDir ?? DEFAULT_DIRECTORY;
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
