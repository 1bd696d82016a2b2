import type { BaseLanguage } from "./dictionary";
import { is, isDigits, numberOf, type Word } from "./word";

function valueOfDigits(text: string): number {
  const [, whole = "", fraction = "0"] = /^(.*?)(?:[.,](\d{1,2}))?$/.exec(text) ?? [];
  return Number(`${whole.replace(/\D/g, "")}.${fraction}`);
}

function withValue(word: Word): Word {
  if (isDigits(word)) {
    return { ...word, number: valueOfDigits(word.text), tags: new Set([...word.tags, "number"]) };
  }
  if (!is(word, "number", "ordinal")) return word;
  return { ...word, number: numberOf(word, "number"), ordinal: numberOf(word, "ordinal") };
}

function isMultiplier(value: number, baseLanguage: BaseLanguage): boolean {
  return [100, 1000, 10_000].includes(value) || (value === 10 && baseLanguage === "zh");
}

/** The lowest place that a number fills: 100 for 2,300, and 1 for 23. */
function lowestPlace(value: number): number {
  let place = 1;
  while (value > 0 && value % (place * 10) === 0) place *= 10;
  return place;
}

/** The value of two numerals said in a row, if they make one number. */
function combine(left: number, right: number, baseLanguage: BaseLanguage): number | undefined {
  if (isMultiplier(right, baseLanguage) && left > 0) {
    const tail = left % right;
    if (tail > 0) return left - tail + tail * right;
  }
  const hasRoom = right < lowestPlace(left) && (left >= 20 || baseLanguage === "zh");
  return hasRoom ? left + right : undefined;
}

/** In Chinese a last bare digit fills the next place down: 两千五 is 2,500. */
function isShortened(left: number, right: number, after: Word | undefined): boolean {
  return lowestPlace(left) >= 100 && right < 10 && !is(after, "number");
}

function merge(first: Word, last: Word, value: Pick<Word, "number" | "ordinal">): Word {
  const tags = new Set([value.ordinal === undefined ? "number" : "ordinal"]);
  return { text: `${first.text}${last.text}`, start: first.start, end: last.end, tags, ...value };
}

function extend(
  left: Word,
  right: Word,
  after: Word | undefined,
  baseLanguage: BaseLanguage,
): Word | null {
  if (is(left, "ordinalSign") && baseLanguage === "zh" && right.number !== undefined) {
    return merge(left, right, { ordinal: right.number });
  }
  if (left.number === undefined || isDigits(right)) return null;
  if (isDigits(left)) {
    const isAttached = left.end === right.start;
    if (is(right, "ordinalSign") && isAttached && baseLanguage !== "zh") {
      return merge(left, right, { ordinal: left.number });
    }
    const factor = right.text === "k" ? 1000 : (right.number ?? 0);
    return factor >= 100 ? merge(left, right, { number: left.number * factor }) : null;
  }
  const added = right.number ?? right.ordinal;
  if (added === undefined) return null;
  const isShort = baseLanguage === "zh" && isShortened(left.number, added, after);
  const value = combine(
    left.number,
    isShort ? (added * lowestPlace(left.number)) / 10 : added,
    baseLanguage,
  );
  if (value === undefined) return null;
  return merge(left, right, right.number === undefined ? { ordinal: value } : { number: value });
}

/** Whether a dash or "and" lies inside a number: "twenty-one", "treinta y uno". */
function isInsideNumber(left: Word | undefined, link: Word, right: Word | undefined): boolean {
  if (left?.number === undefined || isDigits(left) || isDigits(right)) return false;
  const value = right?.number ?? right?.ordinal;
  const fits = value !== undefined && left.number >= 20 && value < lowestPlace(left.number);
  return fits && is(link, "dash", "and");
}

/** Gives numerals their values, and makes one word of "twenty-first", "2k" or 二十三. */
export function joinNumerals(words: Word[], baseLanguage: BaseLanguage): Word[] {
  const valued = words.map(withValue);
  const joined: Word[] = [];
  for (const [index, word] of valued.entries()) {
    const previous = joined.at(-1);
    if (isInsideNumber(previous, word, valued[index + 1])) continue;
    const longer = previous && extend(previous, word, valued[index + 1], baseLanguage);
    if (longer) joined[joined.length - 1] = longer;
    else joined.push(word);
  }
  return joined;
}
