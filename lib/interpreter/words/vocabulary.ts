import { AIRLINES } from "@/lib/travel/airlines";
import { lazy } from "@/lib/travel/lazy";
import { landmarkKeys } from "@/lib/travel/places/landmarks";
import { chinesePlaceKeys } from "@/lib/travel/places/names";
import { spellChecker } from "@/lib/travel/places/spelling";
import { HAN } from "@/lib/travel/scripts";
import { CHINESE_CHANGES } from "../lexicon/chinese/changes";
import { CHINESE_GRAMMAR } from "../lexicon/chinese/grammar";
import { CHINESE_ITINERARY } from "../lexicon/chinese/itinerary";
import { CHINESE_TALK } from "../lexicon/chinese/talk";
import { CHINESE_TRAVEL } from "../lexicon/chinese/travel";
import { COMMON } from "../lexicon/common";
import { ENGLISH_CHANGES } from "../lexicon/english/changes";
import { ENGLISH_GRAMMAR } from "../lexicon/english/grammar";
import { ENGLISH_ITINERARY } from "../lexicon/english/itinerary";
import { ENGLISH_TALK } from "../lexicon/english/talk";
import { ENGLISH_TRAVEL } from "../lexicon/english/travel";
import { CHINESE_SERVICING, ENGLISH_SERVICING, SPANISH_SERVICING } from "../lexicon/servicing";
import { SPANISH_CHANGES } from "../lexicon/spanish/changes";
import { SPANISH_GRAMMAR } from "../lexicon/spanish/grammar";
import { SPANISH_ITINERARY } from "../lexicon/spanish/itinerary";
import { SPANISH_TALK } from "../lexicon/spanish/talk";
import { SPANISH_TRAVEL } from "../lexicon/spanish/travel";
import type { Lexicon } from "../lexicon/tags";
import type { BaseLanguage } from "./dictionary";
import { normalize, tokenize } from "./tokens";

/** Tags by phrase, a phrase being its tokens with spaces between. */
type Phrases = Map<string, Set<string>>;

export type Vocabulary = {
  phrases: Phrases;
  /** Every proper beginning of a phrase, so that a search knows when to stop. */
  openings: Set<string>;
  /** Every word of every phrase. */
  words: Set<string>;
  /** The word of ours that a typed one is a slip of. */
  respell: (typed: string) => string | undefined;
};

function compile(...lexicons: Lexicon[]): Phrases {
  const phrases: Phrases = new Map();
  for (const [tag, list = ""] of lexicons.flatMap((lexicon) => Object.entries(lexicon))) {
    for (const phrase of list.split(",")) {
      const texts = tokenize(normalize(phrase)).map((token) => token.text);
      const key = texts.filter((text) => text !== "-").join(" ");
      const tags = phrases.get(key) ?? new Set();
      phrases.set(key, tags.add(tag).add(tag.split(":")[0] ?? tag));
    }
  }
  phrases.delete("");
  return phrases;
}

function airlineNames(): Lexicon[] {
  return AIRLINES.map(({ code, name, aliases }) => {
    const doubtful = aliases.filter((it) => it.startsWith("~")).map((it) => it.slice(1));
    const certain = [name, ...aliases.filter((it) => !it.startsWith("~"))];
    return { [`airline:${code}`]: certain.join(), [`maybeAirline:${code}`]: doubtful.join() };
  });
}

function chineseNames(): Lexicon {
  const landmarks = landmarkKeys().filter((key) => HAN.test(key));
  return { place: chinesePlaceKeys().join(), landmark: landmarks.join() };
}

/** The words of one language alone. */
export const ownPhrases = {
  en: lazy(() =>
    compile(
      ENGLISH_GRAMMAR,
      ENGLISH_TRAVEL,
      ENGLISH_ITINERARY,
      ENGLISH_SERVICING,
      ENGLISH_TALK,
      ENGLISH_CHANGES,
    ),
  ),
  es: lazy(() =>
    compile(
      SPANISH_GRAMMAR,
      SPANISH_TRAVEL,
      SPANISH_ITINERARY,
      SPANISH_SERVICING,
      SPANISH_TALK,
      SPANISH_CHANGES,
    ),
  ),
  zh: lazy(() =>
    compile(
      CHINESE_GRAMMAR,
      CHINESE_TRAVEL,
      CHINESE_ITINERARY,
      CHINESE_SERVICING,
      CHINESE_TALK,
      CHINESE_CHANGES,
      chineseNames(),
    ),
  ),
};

const sharedPhrases = lazy(() => compile(COMMON, ...airlineNames()));

// Speakers of every language borrow English travel words, so English lies under the other two.
function vocabularyFor(baseLanguage: BaseLanguage): Vocabulary {
  const own = ownPhrases[baseLanguage]();
  const phrases = new Map([...sharedPhrases(), ...ownPhrases.en(), ...own]);
  const openings = new Set<string>();
  for (const key of phrases.keys()) {
    for (const space of key.matchAll(/ /g)) openings.add(key.slice(0, space.index));
  }
  const keywords = [...own, ...sharedPhrases()]
    // A guess must never cancel a trip: Candela is a name, and no slip of "cancela".
    .filter(([, tags]) => !tags.has("act") || tags.has("act:documents"))
    .filter(([key, tags]) => /^[a-z]{5,}$/.test(key) && !tags.has("meal"))
    .sort(([, a], [, b]) => Number(a.has("filler")) - Number(b.has("filler")))
    .map(([key]) => key);
  const words = new Set([...phrases.keys()].flatMap((key) => key.split(" ")));
  return { phrases, openings, words, respell: spellChecker(keywords) };
}

export const vocabularyOf = {
  en: lazy(() => vocabularyFor("en")),
  es: lazy(() => vocabularyFor("es")),
  zh: lazy(() => vocabularyFor("zh")),
};
