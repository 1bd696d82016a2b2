import { stemmer as englishStem } from "@orama/stemmers/english";
import { stemmer as spanishStem } from "@orama/stemmers/spanish";
import { stopwords as englishStopwords } from "@orama/stopwords/english";
import { stopwords as chineseStopwords } from "@orama/stopwords/mandarin";
import { stopwords as spanishStopwords } from "@orama/stopwords/spanish";
import { Converter } from "opencc-js/t2cn";
import { lazy } from "@/lib/travel/lazy";

/** Both Chinese scripts are searched as one. */
export type SearchLanguage = "en" | "es" | "zh";

// Words that any travel question may hold, and that so say nothing of its topic.
const EVERYDAY: Record<SearchLanguage, string> = {
  en: `need get go want know tell please take bring offer give allow possible require happen
    work hi hello thanks also just still now like question much many rule policy information travel
    trip fly flight hotel book fare son daughter wife husband mother father uncle aunt`,
  es: `necesito necesitar quiero quisiera saber favor ofrecen ofrecer permite pasa hola gracias falta
    pregunta regla política información viaje viajar volar vuelo hotel reserva tarifa hijo hija
    esposa esposo madre padre tío tía`,
  zh: `需要 想 知道 请问 办 办理 带 提供 允许 没有 有没有 能不能 你好 谢谢 问题 规定 政策 信息 旅行 旅游
    飞机 航班 酒店 饭店 预订 机票 票价 儿子 女儿 妻子 丈夫 妈妈 爸爸 叔叔 阿姨 先 我的`,
};

const STOPWORDS: Record<SearchLanguage, string[]> = {
  en: [...englishStopwords, "a"],
  es: spanishStopwords,
  zh: chineseStopwords,
};

const STEMMERS: Record<SearchLanguage, (word: string) => string> = {
  en: (word) => englishStem(word.replace(/'s$/, "")),
  // Accents are dropped before stemming, since people drop them, but this ending needs its own.
  es: (word) => spanishStem(word.replace(/cion$/, "ción")),
  zh: (word) => word,
};

const toSimplified = lazy(() => Converter({ from: "tw", to: "cn" }));
const segmenter = lazy(() => new Intl.Segmenter("zh", { granularity: "word" }));
const ignored = lazy(() => ({ en: ignoredIn("en"), es: ignoredIn("es"), zh: ignoredIn("zh") }));

function ignoredIn(language: SearchLanguage): { words: Set<string>; stems: Set<string> } {
  return {
    words: new Set(STOPWORDS[language].map(fold)),
    stems: new Set(fold(EVERYDAY[language]).split(/\s+/).map(STEMMERS[language])),
  };
}

/** The stems that carry a text's topic. */
export function termsOf(text: string, language: SearchLanguage): string[] {
  const { words, stems } = ignored()[language];
  return wordsOf(text)
    .filter((word) => !words.has(word))
    .map(STEMMERS[language])
    .filter((stem) => !stems.has(stem));
}

export function searchLanguageOf(text: string): SearchLanguage {
  const words = wordsOf(text);
  const share = (language: SearchLanguage): number =>
    words.filter((word) => ignored()[language].words.has(word)).length;
  if (words.filter(isChinese).length > words.length / 3) return "zh";
  return share("es") > share("en") ? "es" : "en";
}

export function wordsOf(text: string): string[] {
  const runs = fold(text).match(/\p{sc=Han}+|(?:(?!\p{sc=Han})[\p{L}\p{N}]|\b'\b)+/gu) ?? [];
  return runs.flatMap((run) =>
    isChinese(run)
      ? Array.from(segmenter().segment(toSimplified()(run)), ({ segment }) => segment)
      : [run],
  );
}

function isChinese(text: string): boolean {
  return /\p{sc=Han}/u.test(text);
}

function fold(text: string): string {
  return text.normalize("NFKD").replace(/\p{M}/gu, "").replaceAll("’", "'").toLowerCase();
}
