import type { ReadingContext } from "../reading";
import type { Tongue } from "../words/dictionary";
import type { Family, Tag } from "../words/tags";
import { is, numberOf, type Word } from "../words/word";

// Parser combinators over words. A rule gives every way that it matches, so rules backtrack.

/** Some words in a row, and what they would be looked up by as a name. */
export type Run = { key: string; from: number; next: number };

/** A message, and the conversation that it belongs to. */
export type Scene = {
  text: string;
  words: Word[];
  /** By the position that they start at. */
  runs: Run[][];
  tongue: Tongue;
  context: ReadingContext;
};

export type Match<T> = { value: T; next: number };
export type Rule<T> = (scene: Scene, at: number) => Match<T>[];

/** One word, read by a function that gives undefined to refuse it. */
export function word<T>(read: (word: Word, scene: Scene, at: number) => T | undefined): Rule<T> {
  return (scene, at) => {
    const found = scene.words[at];
    const value = found && read(found, scene, at);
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
export function provided(holds: (scene: Scene, at: number) => boolean): Rule<null> {
  return (scene, at) => (holds(scene, at) ? [{ value: null, next: at }] : []);
}

export function inTongue(tongue: Tongue): Rule<null> {
  return provided((scene) => scene.tongue === tongue);
}

export function precededBy(...tags: (Tag | Family)[]): Rule<null> {
  return provided(({ words }, at) => is(words[at - 1], ...tags));
}

export function unless(rule: Rule<unknown>): Rule<null> {
  return provided((scene, at) => rule(scene, at).length === 0);
}

export function optional<T>(rule: Rule<T>): Rule<T | undefined> {
  return (scene, at) => [...rule(scene, at), { value: undefined, next: at }];
}

export function either<T>(...rules: Rule<T>[]): Rule<T> {
  return (scene, at) => rules.flatMap((rule) => rule(scene, at));
}

/** Rules in a row. `build` makes the value, or gives undefined to refuse the match. */
export function sequence<Parts extends unknown[], T>(
  rules: [...{ [K in keyof Parts]: Rule<Parts[K]> }],
  build: (parts: Parts, scene: Scene) => T | undefined,
): Rule<T>;
export function sequence<T>(
  rules: Rule<unknown>[],
  build: (parts: unknown[], scene: Scene) => T | undefined,
): Rule<T> {
  return (scene, at) => {
    let partial: Match<unknown[]>[] = [{ value: [], next: at }];
    for (const rule of rules) {
      const longer: Match<unknown[]>[] = [];
      for (const { value, next } of partial) {
        for (const match of rule(scene, next)) {
          longer.push({ value: [...value, match.value], next: match.next });
        }
      }
      if (longer.length === 0) return [];
      partial = longer;
    }
    return partial.flatMap(({ value: parts, next }) => {
      const value = build(parts, scene);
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
export function saidIn({ text, words }: Scene, from: number, to: number): string {
  return text.slice(words[from]?.start, words[to - 1]?.end);
}
