import { distance } from "fastest-levenshtein";

/** Letter case, spaces and punctuation never tell two keys or two words apart. */
export function squashed(text: string): string {
  return text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
}

/** The known word that this is likeliest a slip of. It is only ever suggested, never taken. */
export function nearestTo(typed: string, known: readonly string[]): string | undefined {
  const word = squashed(typed);
  const slipsFrom = (other: string): number => {
    const isPart = word.length >= 3 && (other.includes(word) || word.includes(other));
    const isShuffled = [...word].sort().join() === [...other].sort().join();
    return Math.min(distance(word, other), isPart ? 2 : Infinity, isShuffled ? 1 : Infinity);
  };
  const [best] = known
    .map((candidate) => ({ candidate, slips: slipsFrom(squashed(candidate)) }))
    .sort((a, b) => a.slips - b.slips);
  return best && best.slips <= Math.max(2, word.length / 3) ? best.candidate : undefined;
}

export function didYouMean(typed: string, known: readonly string[]): string {
  const nearest = nearestTo(typed, known);
  return nearest ? `Did you mean "${nearest}"?` : `Expected one of: ${known.join(", ")}.`;
}
