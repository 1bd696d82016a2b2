import type { Kind } from "@/lib/travel/offer";
import { nameOf } from "@/lib/travel/offer";
import { normalize, tokenize } from "../words/tokens";
import { isUnknown } from "../words/word";
import { properWords } from "./name-parts";
import { isOdd } from "./name-runs";
import { type Rule, saidIn } from "./rules";

export type ShownEntity = { type: "shown"; kind: Kind; name: string };

/** Words from the name of a hotel or car on show, with no other name's words beside them. */
export const shownName: Rule<ShownEntity> = (input, at) => {
  const { words, context } = input;
  if (isOdd(input, words[at - 1]) && input.baseLanguage !== "zh") return [];
  return context.shown.flatMap(({ listing }) => {
    const { kind } = listing;
    if (kind === "flight") return [];
    const parts = tokenize(normalize(nameOf(listing))).map((token) => token.text);
    let [next, matched] = [at, 0];
    for (const word of words.slice(at, at + parts.length)) {
      const texts = word.text.split(" ");
      if (!texts.every((text) => parts.includes(text))) break;
      [next, matched] = [next + 1, matched + texts.length];
    }
    const isTelling = (): boolean =>
      properWords(input, at, next).length > 0 && !isUnknown(words[next]);
    if (next === at || (matched < parts.length && !isTelling())) return [];
    return [{ value: { type: "shown", kind, name: saidIn(input, at, next) }, next }];
  });
};
