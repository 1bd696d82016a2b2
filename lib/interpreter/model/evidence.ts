import { weigh } from "../clauses/weigh";
import type { Item } from "../grammar/entities";
import type { Message } from "../roles/message";
import { isEverydayWord } from "../words/dictionary";
import { normalize, tokenize } from "../words/tokens";
import { is, isUnknown } from "../words/word";
import type { Cue } from "./sendable";

// What the built-in reader can see in a message, against which a model's claims are held.

/** Where some words lie in the normalised message, and how the traveler wrote them. */
export type Span = { start: number; end: number; text: string };

/** Finds a quotation as whole words, whatever its case, accents, script or punctuation. */
export function spanIn(text: string, quote: string): Span | undefined {
  const wordsIn = (it: string): Span[] => tokenize(it).filter((t) => /[\p{L}\p{N}]/u.test(t.text));
  const [wanted, words] = [wordsIn(normalize(quote)), wordsIn(text)];
  const at = words.findIndex((_, from) =>
    wanted.every((word, n) => words[from + n]?.text === word.text),
  );
  const [first, last] = [words[at], words[at + wanted.length - 1]];
  if (wanted.length === 0 || !first || !last) return undefined;
  return { start: first.start, end: last.end, text: text.slice(first.start, last.end) };
}

export function overlaps(a: Omit<Span, "text">, b: Omit<Span, "text">): boolean {
  return a.start < b.end && b.start < a.end;
}

export function hasCue(items: Item[], cues: Cue[]): boolean {
  return items.some(({ tags, entity }) =>
    cues.some((cue) => tags.has(cue) || cue === `entity:${entity?.type}`),
  );
}

/** The items outside the clauses that are plainly a remark, or a pause to think. */
export function meantItems(message: Message): Item[] {
  const { meant, doubtful = meant } = weigh(message);
  return doubtful.items;
}

/** A word in no dictionary of ours: a name, a slip or another language. */
export function isStrange(item: Item): boolean {
  return isUnknown(item) && !isEverydayWord(item.text, "en") && !isEverydayWord(item.text, "es");
}

const FOREIGN_SCRIPT = /(?![\p{sc=Latin}\p{sc=Han}])\p{L}/u;
const LEAST_FOREIGN_SHARE = 1 / 3;

/** A model's word alone that a message is foreign would switch the checks off. */
export function looksForeign({ text, items }: Message): boolean {
  if (FOREIGN_SCRIPT.test(text)) return true;
  const words = items.filter((it) => !it.entity && /^\p{sc=Latin}/u.test(it.text));
  const foreign = words.filter(isStrange);
  return foreign.length > 0 && foreign.length >= words.length * LEAST_FOREIGN_SHARE;
}

/** Whether the sentence that some words lie in ends with a question mark. */
export function isInQuestion({ items }: Message, { end }: Span): boolean {
  const stop = items.find((item) => item.start >= end && is(item, "stop"));
  return is(stop, "question");
}
