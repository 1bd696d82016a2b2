import { LRUCache } from "lru-cache";

/** A pure function of strings that keeps its latest answers, for those that Intl makes slow. */
export function memoize<Args extends string[], Result extends object | string>(
  max: number,
  compute: (...args: Args) => Result,
): (...args: Args) => Result {
  const answers = new LRUCache<string, Result>({ max });
  return (...args) => {
    const key = args.join("\n");
    const known = answers.get(key);
    if (known !== undefined) return known;
    const answer = compute(...args);
    answers.set(key, answer);
    return answer;
  };
}
