import type { Language } from "@/lib/travel/language";
import { renownOf } from "@/lib/travel/places/names";
import { keyOfFolded } from "@/lib/travel/places/spelling";
import { HAN, toSimplified, toTraditional } from "@/lib/travel/scripts";
import { type BaseLanguage, isEverydayWord } from "./dictionary";
import { tokenize } from "./tokens";
import { ownPhrases } from "./vocabulary";

/** Simplified forms that are everyday Traditional characters as well. */
const IN_BOTH_SCRIPTS = /[里后只面周准干范托游于才吃床台岩斗群峰几]/gu;
const MAX_NAME_TOKENS = 4;

export function baseLanguageOf(language: Language): BaseLanguage {
  return language === "en" || language === "es" ? language : "zh";
}

function scriptOf(han: string, current: Language): Language {
  if (toSimplified(han) !== han) return "zh-Hant";
  const telling = han.replace(IN_BOTH_SCRIPTS, "");
  return toTraditional(telling) === telling && current === "zh-Hant" ? current : "zh-Hans";
}

/** "Los Angeles" and "La Paz" say nothing of the language around them. */
function withoutPlaceNames(texts: string[]): string[] {
  const kept: string[] = [];
  for (let at = 0; at < texts.length; ) {
    let length = Math.min(MAX_NAME_TOKENS, texts.length - at);
    const isName = (): boolean => {
      const renown = renownOf(keyOfFolded(texts.slice(at, at + length).join(" ")));
      return renown === "famous" || renown === "known";
    };
    while (length > 1 && !isName()) length -= 1;
    const text = texts[at] ?? "";
    if (length === 1 && (text.length < 3 || renownOf(text) !== "famous")) kept.push(text);
    at += length;
  }
  return kept;
}

/** How much some words speak for one Latin-script language against the other. */
function evidence(texts: string[], baseLanguage: "en" | "es"): number {
  const other = baseLanguage === "en" ? "es" : "en";
  const knows = (which: "en" | "es", text: string): boolean => ownPhrases[which]().has(text);
  return texts.reduce((sum, text) => {
    if (text.length < 2 || knows(other, text)) return sum;
    // Alone, three letters may as well be an airport's code.
    if (texts.length === 1 && text.length === 3 && renownOf(text)) return sum;
    if (knows(baseLanguage, text)) return sum + (text.length > 2 ? 2 : 1);
    return sum + Number(isEverydayWord(text, baseLanguage) && !isEverydayWord(text, other)) / 2;
  }, 0);
}

/** The language of a normalised message, or the current one when its words do not show it. */
export function languageIn(text: string, current: Language): Language {
  const tokens = tokenize(text).map((token) => token.text);
  const latin = withoutPlaceNames(tokens.filter((token) => /^[a-z]/.test(token)));
  const english = evidence(latin, "en");
  const spanish = evidence(latin, "es") + (/[¿¡]/.test(text) ? 2 : 0);
  const han = [...text].filter((character) => HAN.test(character)).join("");
  if (han.length > 0 && han.length * 2 >= Math.max(english, spanish)) return scriptOf(han, current);
  if (Math.abs(english - spanish) < 2) return current;
  return spanish > english ? "es" : "en";
}
