import { fold } from "@/lib/travel/places/spelling";

/** Folds case, accents, width and script without moving anything, so a match can be cut out. */
export function foldInPlace(text: string): string {
  return text.replace(/[^ -@[-~]/g, (unit) => {
    const folded = unit === "’" ? "'" : fold(unit);
    return folded.length === 1 ? folded : unit;
  });
}

/** Any of these patterns, as whole words where the script has words. The longest is tried first. */
export function anyOf(patterns: Iterable<string>): string {
  const sorted = [...patterns].sort((a, b) => b.length - a.length);
  // One test and not a choice of two, which every word in a row would multiply.
  const edge = "(?!(?<=[a-z0-9])[a-z0-9])";
  return `(?:${edge}(?:${sorted.join("|").replaceAll(" ", "\\s+")})${edge})`;
}

/** Any pattern of a list that commas part. */
export function words(list: string): string {
  return anyOf(list.split(",").map((pattern) => pattern.trim()));
}

export function without(text: string, { index, 0: matched }: RegExpExecArray): string {
  return `${text.slice(0, index)} ${text.slice(index + matched.length)}`.trim();
}
