import { isLandmark } from "@/lib/travel/places/landmarks";
import { isInPlaceName, renownOf, respell } from "@/lib/travel/places/names";
import { type BaseLanguage, isEverydayWord } from "./dictionary";
import { joinNumerals } from "./numerals";
import { type Token, tokenize } from "./tokens";
import { type Vocabulary, vocabularyOf } from "./vocabulary";
import type { Word } from "./word";
import { is } from "./word";

const NO_TAGS: ReadonlySet<string> = new Set();

const SIGNS: [signs: string, tags: string[]][] = [
  ["!;。", ["stop"]],
  [".", ["stop", "dot"]],
  ["?", ["stop", "question"]],
  [",、|", ["comma"]],
  ["()[]【】", ["bracket"]],
  ["-", ["dash"]],
  ["/", ["slash"]],
  [":", ["colon"]],
  ["*", ["unit", "unit:star"]],
];
const PUNCTUATION = new Map(
  SIGNS.flatMap(([signs, tags]) => [...signs].map((sign) => [sign, new Set(tags)] as const)),
);

function corrected(token: Token, vocabulary: Vocabulary, baseLanguage: BaseLanguage): Token {
  const { text } = token;
  if (!/^[a-z]{4,20}$/.test(text) || vocabulary.words.has(text)) return token;
  if (isEverydayWord(text, baseLanguage)) return token;
  if (renownOf(text) || isInPlaceName(text) || isLandmark(text)) return token;
  const keyword = vocabulary.respell(text);
  return keyword && !respell(text, "famous") ? { ...token, text: keyword } : token;
}

/** "My wife's coming" and "the hotel's booked" hide an "is". "My son's recital" brings no son. */
function withoutApostrophe(
  word: Word,
  next: Word | undefined,
  text: string,
  { phrases }: Vocabulary,
): Word {
  if (!/^\w+'s$/i.test(text.slice(word.start, word.end)) || is(next, "called")) return word;
  const tags = phrases.get(word.text.slice(0, -1));
  const noun = tags && { ...word, tags };
  if (!is(noun, "unit:companion", "unit:child", "unit:infant"))
    return noun && is(noun, "product", "hint", "occasion", "weekday") ? noun : word;
  const isSubject = is(next, "joining", "absent", "start", "go", "not", "number", "too");
  return noun && isSubject ? noun : { ...word, tags: new Set(["someone"]) };
}

type Step = { word: Word; next: number; cost: number };

/** Every word that can begin at a token, the shortest first. */
function stepsFrom(tokens: Token[], at: number, first: Token, vocabulary: Vocabulary): Step[] {
  const tags = PUNCTUATION.get(first.text) ?? vocabulary.phrases.get(first.text);
  const steps = [{ word: { ...first, tags: tags ?? NO_TAGS }, next: at + 1, cost: tags ? 1 : 2 }];
  let text = first.text;
  for (let index = at + 1; vocabulary.openings.has(text); index += 1) {
    const token = tokens[index];
    if (!token) break;
    if (token.text === "-" && tokens[index - 1]?.text !== "-") continue;
    text = `${text} ${token.text}`;
    const found = vocabulary.phrases.get(text);
    const span = { text, start: first.start, end: token.end };
    if (found) steps.push({ word: { ...span, tags: found }, next: index + 1, cost: 1 });
  }
  return steps;
}

/**
 * Cuts a normalised message into the fewest words, an unknown one counting double. Taking the
 * longest phrase each time would read 到达拉斯 (to Dallas) as 到达 (arrive) and nonsense.
 */
export function wordsOf(text: string, baseLanguage: BaseLanguage): Word[] {
  const vocabulary = vocabularyOf[baseLanguage]();
  const tokens = tokenize(text).map((token) => corrected(token, vocabulary, baseLanguage));
  const best = new Array<Step | undefined>(tokens.length + 1);
  for (const [at, token] of [...tokens.entries()].reverse()) {
    best[at] = stepsFrom(tokens, at, token, vocabulary)
      .map((step) => ({ ...step, cost: step.cost + (best[step.next]?.cost ?? 0) }))
      .reduce((least, step) => (step.cost <= least.cost ? step : least));
  }
  const words: Word[] = [];
  for (let step = best[0]; step; step = best[step.next]) words.push(step.word);
  const plain = words.map((word, at) => withoutApostrophe(word, words[at + 1], text, vocabulary));
  return joinNumerals(plain, baseLanguage);
}
