import type { Language } from "@/lib/travel/language";
import type { ReadingContext } from "../intent/context";
import type { Family, Tag } from "../lexicon/tags";
import type { BaseLanguage } from "../words/dictionary";
import { is, numberOf, type Word } from "../words/word";

// Parser combinators over words. A rule gives every way that it matches, so rules backtrack.

/** Some words in a row, and what they would be looked up by as a name. */
export type Run = { key: string; from: number; next: number };

/** A message, and the conversation that it belongs to. */
export type ParseInput = {
  text: string;
  words: Word[];
  /** By the position that they start at. */
  runs: Run[][];
  language: Language;
  baseLanguage: BaseLanguage;
  context: ReadingContext;
};

export type Match<T> = { value: T; next: number };
export type Rule<T> = (input: ParseInput, at: number) => Match<T>[];

/** One word, read by a function that gives undefined to refuse it. */
export function word<T>(
  read: (word: Word, input: ParseInput, at: number) => T | undefined,
): Rule<T> {
  return (input, at) => {
    const found = input.words[at];
    const value = found && read(found, input, at);
    return value === undefined ? [] : [{ value, next: at + 1 }];
  };
}

export function tagged(...tags: (Tag | Family)[]): Rule<Word> {
  return word((it) => (is(it, ...tags) ? it : undefined));
}

export function valued(family: Family): Rule<number> {
  return word((it) => numberOf(it, family));
}

export function integer(least: number, most: number): Rule<number> {
  return word(({ number = Number.NaN }) =>
    Number.isInteger(number) && number >= least && number <= most ? number : undefined,
  );
}

/** Matches nothing, where a condition holds. */
export function provided(holds: (input: ParseInput, at: number) => boolean): Rule<null> {
  return (input, at) => (holds(input, at) ? [{ value: null, next: at }] : []);
}

export function inLanguage(baseLanguage: BaseLanguage): Rule<null> {
  return provided((input) => input.baseLanguage === baseLanguage);
}

export function precededBy(...tags: (Tag | Family)[]): Rule<null> {
  return provided(({ words }, at) => is(words[at - 1], ...tags));
}

export function unless(rule: Rule<unknown>): Rule<null> {
  return provided((input, at) => rule(input, at).length === 0);
}

export function optional<T>(rule: Rule<T>): Rule<T | undefined> {
  return (input, at) => [...rule(input, at), { value: undefined, next: at }];
}

export function either<T>(...rules: Rule<T>[]): Rule<T> {
  return (input, at) => rules.flatMap((rule) => rule(input, at));
}

/** Rules in a row. `build` makes the value, or gives undefined to refuse the match. */
export function sequence<Parts extends unknown[], T>(
  rules: [...{ [K in keyof Parts]: Rule<Parts[K]> }],
  build: (parts: Parts, input: ParseInput) => T | undefined,
): Rule<T>;
export function sequence<T>(
  rules: Rule<unknown>[],
  build: (parts: unknown[], input: ParseInput) => T | undefined,
): Rule<T> {
  return (input, at) => {
    let partial: Match<unknown[]>[] = [{ value: [], next: at }];
    for (const rule of rules) {
      const longer: Match<unknown[]>[] = [];
      for (const { value, next } of partial) {
        for (const match of rule(input, next)) {
          longer.push({ value: [...value, match.value], next: match.next });
        }
      }
      if (longer.length === 0) return [];
      partial = longer;
    }
    return partial.flatMap(({ value: parts, next }) => {
      const value = build(parts, input);
      return value === undefined ? [] : [{ value, next }];
    });
  };
}

export function phrase(...rules: Rule<unknown>[]): Rule<true> {
  return sequence(rules, () => true);
}

/** The first of the longest matches. */
export function longest<T>(matches: Match<T>[]): Match<T> | undefined {
  let best = matches[0];
  for (const match of matches) if (best && match.next > best.next) best = match;
  return best;
}

/** The words from `from` up to `to`, as they were typed. */
export function saidIn({ text, words }: ParseInput, from: number, to: number): string {
  return text.slice(words[from]?.start, words[to - 1]?.end);
}
