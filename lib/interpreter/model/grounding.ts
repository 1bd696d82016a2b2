import type { Message } from "../roles/message";
import { normalize, tokenize } from "../words/tokens";
import { isUnknown } from "../words/word";

/** Where some words lie in the normalised message, and how the traveler wrote them. */
export type Quote = { start: number; end: number; text: string };

/** Finds a quotation as whole words, whatever its case, accents or script. */
export function quotedSpan(quote: string, { text }: Message): Quote | undefined {
  const wanted = tokenize(normalize(quote));
  const tokens = tokenize(text);
  const at = tokens.findIndex((_, from) =>
    wanted.every((word, n) => tokens[from + n]?.text === word.text),
  );
  const [first, last] = [tokens[at], tokens[at + wanted.length - 1]];
  if (wanted.length === 0 || !first || !last) return undefined;
  return { start: first.start, end: last.end, text: text.slice(first.start, last.end) };
}

/** A quotation counts only if it is in the message and holds a word that the grammar cannot read. */
export function unreadSpanOf(quote: string, message: Message): Quote | undefined {
  const span = quotedSpan(quote, message);
  const isUnread = message.items.some((item) => isUnknown(item) && span && overlaps(item, span));
  return isUnread ? span : undefined;
}

/** A name may not borrow words that the grammar read as a place, date or anything else. */
export function unreadNameOf(name: string, message: Message): string | undefined {
  const span = unreadSpanOf(name, message);
  const isTaken = message.items.some((item) => item.entity && span && overlaps(item, span));
  return isTaken ? undefined : span?.text;
}

export function overlaps(a: Omit<Quote, "text">, b: Omit<Quote, "text">): boolean {
  return a.start < b.end && b.start < a.end;
}
