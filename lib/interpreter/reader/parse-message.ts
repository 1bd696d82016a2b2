import { itemsOf } from "../grammar/entities";
import { nameRunsOf } from "../grammar/name-runs";
import type { ReadingContext } from "../intent/context";
import type { Message } from "../roles/message";
import { messageWith } from "../roles/message";
import { baseLanguageOf, languageIn } from "../words/language";
import { wordsOf } from "../words/segment";
import { normalize } from "../words/tokens";

/** Normalises a message, detects its language, and finds its words and entities. */
export function parseMessage(typed: string, context: ReadingContext): Message {
  const text = normalize(typed);
  const language = languageIn(text, context.language);
  const baseLanguage = baseLanguageOf(language);
  const words = wordsOf(text, baseLanguage);
  const input = { text, language, baseLanguage, context, words, runs: nameRunsOf(words) };
  return messageWith(input, itemsOf(input));
}
