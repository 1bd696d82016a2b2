import type { Language } from "@/lib/travel/language";
import { itemsOf } from "./grammar/entities";
import { nameRunsOf } from "./grammar/name-runs";
import { type Intent, intentTo } from "./intent";
import type { Act, Note, ReadingContext } from "./reading";
import { accompanyingAct, describesTrip, overridingAct, plainAct } from "./roles/acts";
import { isQuestion, type Message, messageWith, says } from "./roles/message";
import { sideNotesIn } from "./roles/notes";
import { isAboutTravel } from "./roles/relevance";
import { holdsRemark, tripIn } from "./roles/trip";
import { languageIn, tongueOf } from "./words/language";
import { wordsOf } from "./words/segment";
import { normalize } from "./words/tokens";

/** Takes normalised text. */
export function messageOf(text: string, language: Language, context: ReadingContext): Message {
  const tongue = tongueOf(language);
  const words = wordsOf(text, tongue);
  const scene = { text, tongue, context, words, runs: nameRunsOf(words) };
  return messageWith(scene, itemsOf(scene));
}

/** Acts that a wish may be said beside. A question that names bags asks for none. */
const TAKES_WISHES: Act["type"][] = ["select", "show", "reject", "prefer", "set_policy"];

function notesBeside(act: Act, message: Message): Note[] {
  const isClaim = act.type === "policy_question" && !isQuestion(message);
  return isClaim || TAKES_WISHES.includes(act.type) ? sideNotesIn(message) : [];
}

function intentIn(message: Message): Intent {
  const trip = tripIn(message);
  const overriding = overridingAct(message, trip);
  if (overriding) return intentTo(overriding, notesBeside(overriding, message));
  const accompanying = accompanyingAct(message, trip);
  if (describesTrip(message, trip) && isAboutTravel(message, trip)) {
    return { ...trip, act: accompanying ?? trip.act };
  }
  const act = accompanying ?? plainAct(message);
  const owesReason = act.type === "unclear" || says(message, "transport");
  const reasons = trip.notes.filter(({ type }) => type !== "other_week");
  const isStatement = act.type === "unclear" && reasons.length === 0 && !isQuestion(message);
  if (isStatement && holdsRemark(message)) return intentTo(act, [{ type: "remark" }]);
  if (owesReason) return intentTo(act, reasons);
  const names = reasons.filter(({ type }) => type === "name_given");
  const isAside = act.type === "off_topic" && !says(message, "elsewhere");
  return intentTo(act, isAside ? names : notesBeside(act, message));
}

/** The built-in parser: from words to what they say, with no place resolved. */
export function parseIntent(
  text: string,
  context: ReadingContext,
): { intent: Intent; language: Language } {
  const normalized = normalize(text);
  const language = languageIn(normalized, context.language);
  return { intent: intentIn(messageOf(normalized, language, context)), language };
}
