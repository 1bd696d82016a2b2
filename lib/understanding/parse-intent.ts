import type { Language } from "@/lib/travel/language";
import { itemsOf } from "./grammar/entities";
import { nameRunsOf } from "./grammar/name-runs";
import { type Intent, intentTo } from "./intent";
import type { ReadingContext } from "./reading";
import { accompanyingAct, describesTrip, overridingAct, plainAct } from "./roles/acts";
import { type Message, messageWith, says } from "./roles/message";
import { isAboutTravel } from "./roles/relevance";
import { tripIn } from "./roles/trip";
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

function intentIn(message: Message): Intent {
  const trip = tripIn(message);
  const overriding = overridingAct(message, trip);
  if (overriding) return intentTo(overriding);
  const accompanying = accompanyingAct(message, trip);
  if (describesTrip(message, trip) && isAboutTravel(message, trip)) {
    return { ...trip, act: accompanying ?? trip.act };
  }
  const act = accompanying ?? plainAct(message);
  const owesReason = act.type === "unclear" || says(message, "transport");
  return intentTo(act, owesReason ? trip.notes.filter((note) => note.type !== "other_week") : []);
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
