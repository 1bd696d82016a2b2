import { fold } from "@/lib/travel/places/spelling";
import type { Item } from "../../grammar/entities";
import type { Message } from "../../roles/message";
import { is } from "../../words/word";

// Finds set phrases in a message by pattern, and where they stand among its words and clauses.

export type Stretch = { start: number; end: number };
export type Found = Stretch & { said: string };

/** A message with its text folded letter for letter, so that offsets hold in both. */
export type Text = { message: Message; folded: string; clauses: Stretch[] };

export function textOf(message: Message): Text {
  const folded = message.text.replace(/./gu, (char) => {
    const plain = fold(char);
    return plain.length === char.length ? plain : char;
  });
  const clauses: Stretch[] = [];
  let start = 0;
  for (const item of message.items.filter(endsClause)) {
    clauses.push({ start, end: item.start });
    start = item.end;
  }
  return { message, folded, clauses: [...clauses, { start, end: folded.length }] };
}

function endsClause(item: Item): boolean {
  // "Plus or minus" is no conjunction.
  return is(item, "stop", "comma", "but") || (is(item, "and") && item.text !== "plus");
}

/** Any of these, as whole words where the script has spaces. A space may stand for a hyphen. */
export function anyOf(...patterns: string[]): RegExp {
  const edge = "(?:(?<![a-z\\d])|(?![a-z\\d]))";
  return new RegExp(`${edge}(?:${patterns.join("|").replaceAll(" ", "[ -]")})${edge}`, "g");
}

export function find({ folded }: Text, pattern: RegExp, within?: Stretch): Found[] {
  return [...folded.matchAll(pattern)]
    .map(({ 0: said, index }) => ({ said, start: index, end: index + said.length }))
    .filter((found) => !within || overlaps(found, within));
}

export function has(text: Text, pattern: RegExp, within?: Stretch): boolean {
  return find(text, pattern, within).length > 0;
}

export function overlaps(a: Stretch, b: Stretch): boolean {
  return a.start < b.end && b.start < a.end;
}

export function apartFrom<T extends Stretch>(some: T[], others: Stretch[]): T[] {
  return some.filter((one) => others.every((other) => !overlaps(one, other)));
}

export function clauseOf({ clauses }: Text, stretch: Stretch): Stretch {
  const touched = clauses.filter((clause) => overlaps(clause, stretch));
  return { start: touched[0]?.start ?? stretch.start, end: touched.at(-1)?.end ?? stretch.end };
}

export function itemsIn({ message }: Text, stretch: Stretch): Item[] {
  return message.items.filter((item) => overlaps(item, stretch));
}

const REACH = 48;

/** The words just before a stretch, for a pattern that ends in `$`. */
export function lead({ folded }: Text, { start }: Stretch): string {
  return folded.slice(Math.max(0, start - REACH), start);
}

/** The words just after it, for a pattern that begins with `^`. */
export function trail({ folded }: Text, { end }: Stretch): string {
  return folded.slice(end, end + REACH);
}

/** The message as it was typed, without those stretches. */
export function without({ message }: Text, stretches: Stretch[]): string {
  return message.text
    .replace(/./g, (char, at) =>
      stretches.some((it) => at >= it.start && at < it.end) ? " " : char,
    )
    .replace(/([,.;:!?、。])[\s,.;:!?、。]+/g, "$1 ")
    .replace(/^[\s,.;:!?、。]+/, "");
}
