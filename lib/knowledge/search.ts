import MiniSearch from "minisearch";
import type { Language } from "@/lib/travel/language";
import { lazy } from "@/lib/travel/lazy";
import { countriesIn } from "./countries";
import type { Passage } from "./page";
import { type SearchLanguage, searchLanguageOf, termsOf } from "./terms";

export type PageQuery = {
  question: string;
  language: Language;
  /** Where the trip under discussion goes, as a country code. */
  destination?: string;
};

type Match = {
  passage: Passage;
  matched: string[];
  asked: string[];
  searchLanguage: SearchLanguage;
};

/** The search gives the best passage, or none: a weak match would pass for an answer. */
export function indexPassages(passages: Passage[]): (query: PageQuery) => Passage | undefined {
  const indexes = {
    en: lazy(() => indexIn("en", passages)),
    es: lazy(() => indexIn("es", passages)),
    zh: lazy(() => indexIn("zh", passages)),
  };
  return (query) => {
    const { question, language } = query;
    const searchLanguage = language === "en" || language === "es" ? language : "zh";
    const asked = [...new Set(termsOf(question, searchLanguage))];
    const countries = countriesIn(question);
    const answers = indexes[searchLanguage]()
      .search(question, { boost: { topic: 3 } })
      .flatMap(({ id, queryTerms: matched }) => {
        const passage = passages[id];
        return passage ? [{ passage, matched, asked, searchLanguage } satisfies Match] : [];
      })
      .filter((match) => isStrong(match) && suitsCountry(match, countries, query.destination))
      .map(({ passage }) => passage);
    return answers.find(({ text }) => searchLanguageOf(text) === searchLanguage) ?? answers[0];
  };
}

function indexIn(searchLanguage: SearchLanguage, passages: Passage[]): MiniSearch {
  const index = new MiniSearch({
    fields: ["topic", "text"],
    tokenize: (text) => termsOf(text, searchLanguage),
    processTerm: (term) => term,
  });
  index.addAll(
    passages.map((passage, id) => ({
      id,
      topic: topicsOf(passage).join("\n"),
      text: passage.text,
    })),
  );
  return index;
}

function topicsOf({ headings, keywords }: Passage): string[] {
  return [...headings, ...keywords];
}

/** The question names a whole heading or keyword, or the passage holds most of the question. */
function isStrong({ passage, matched, asked, searchLanguage }: Match): boolean {
  const topics = topicsOf(passage).map((topic) => termsOf(topic, searchLanguage));
  const share = matched.length / asked.length;
  const namesTopic = topics.some(
    (terms) => terms.length > 0 && terms.every((term) => asked.includes(term)),
  );
  if (namesTopic) return share >= 1 / 3;
  const isInTopic = topics.flat().some((term) => matched.includes(term));
  return share > 1 / 2 && (matched.length > 1 || isInTopic);
}

/** What holds for Japan is no answer about Brazil. */
function suitsCountry(match: Match, askedAbout: string[], destination?: string): boolean {
  const { passage, matched, asked, searchLanguage } = match;
  const headed = countriesIn(topicsOf(passage).join("\n"));
  const covered = headed.length > 0 ? headed : countriesIn(passage.text);
  if (askedAbout.length > 0) {
    if (covered.length === 0) return true;
    // A country's name alone is no topic: "Japan" heads a page on visas and one on tipping.
    const topical = matched.filter((term) => !isCountryTerm(term, askedAbout, searchLanguage));
    return topical.length > 0 && askedAbout.some((code) => covered.includes(code));
  }
  if (headed.length === 0) return true;
  // A word that the passage lacks may be a town in another country.
  return matched.length === asked.length && (!destination || headed.includes(destination));
}

function isCountryTerm(term: string, codes: string[], searchLanguage: SearchLanguage): boolean {
  const regions = new Intl.DisplayNames(searchLanguage, { type: "region" });
  return codes.some((code) => termsOf(regions.of(code) ?? code, searchLanguage).includes(term));
}
