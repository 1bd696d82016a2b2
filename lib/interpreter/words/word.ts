import type { Family, Tag } from "../lexicon/tags";

/** A word or set phrase of a message. */
export type Word = {
  /** Folded: lower case, no accents, Simplified Chinese. */
  text: string;
  /** Where it lies in the normalised message. */
  start: number;
  end: number;
  /** Each tag, and the family of each that has a value. */
  tags: ReadonlySet<string>;
  number?: number;
  ordinal?: number;
};

export function is(word: Word | undefined, ...tags: (Tag | Family)[]): boolean {
  return word !== undefined && tags.some((tag) => word.tags.has(tag));
}

export function textOf(word: Word | undefined, family: Family): string | undefined {
  if (!word?.tags.has(family)) return undefined;
  const prefix = `${family}:`;
  return [...word.tags].find((tag) => tag.startsWith(prefix))?.slice(prefix.length);
}

export function numberOf(word: Word | undefined, family: Family): number | undefined {
  const text = textOf(word, family);
  return text === undefined ? undefined : Number(text);
}

export function choiceOf<T extends string>(
  word: Word | undefined,
  family: Family,
  choices: readonly T[],
): T | undefined {
  return choices.find((choice) => word?.tags.has(`${family}:${choice}`));
}

export function isDigits(word: Word | undefined): boolean {
  return /^\d/.test(word?.text ?? "");
}

/** Made of letters, and in no lexicon. */
export function isUnknown(word: Word | undefined): boolean {
  return word !== undefined && word.tags.size === 0 && /^\p{L}/u.test(word.text);
}

/** The start or end of the message, or punctuation that ends a clause. */
export function isBreak(word: Word | undefined): boolean {
  return word === undefined || is(word, "stop", "comma", "bracket");
}

/** Whether any word of a clause has one of these tags. */
export function has({ items }: { items: Word[] }, ...tags: (Tag | Family)[]): boolean {
  return items.some((item) => is(item, ...tags));
}
