import { openKnowledgeBase } from "@/lib/knowledge/knowledge-base";
import { say } from "@/lib/replies/statement";
import type { Turn } from "../turn/turn";

const DEFAULT_DIRECTORY = "knowledge";

/** A rule is stated only from stored text: quoted as it stands, or not at all. */
export async function answerFromFile(turn: Turn): Promise<void> {
  if (await quoteFromFile(turn)) return;
  turn.say(say("notice.nothingOnFile"));
  turn.suggest(say("tap.handoff"), { type: "handoff" });
}

/** False, with nothing said, when no page answers the question. */
export async function quoteFromFile(turn: Turn): Promise<boolean> {
  const { scope, state, typed: question } = turn;
  const directory = scope.settings.knowledgeDir ?? DEFAULT_DIRECTORY;
  const shelf = scope.once("knowledge", () => openKnowledgeBase(directory, scope.log));
  const place = state.request.flight?.slices[0]?.to ?? state.request.hotel?.place;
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
