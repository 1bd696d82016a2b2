import { HAN, toSimplified } from "@/lib/travel/scripts";
import { normalize } from "../../words/tokens";
import { CHINESE } from "./chinese";
import { ENGLISH } from "./english";
import { type Cue, matcherOf } from "./phrasebook";
import { SPANISH } from "./spanish";

// Signs that a person should take over. People mix languages, so every phrasebook is tried.

const MATCHERS = [ENGLISH, SPANISH, CHINESE].map(matcherOf);
const MIN_SHOUTED_LETTERS = 8;
/** No cue is this long, and a pattern may backtrack over every letter of a word. */
const LONG_WORD = /([\w*]{24})[\w*]+/g;

/** Anger at this service or this conversation. Dislike of a flight or a hotel is only a wish. */
export function isFrustrated(text: string): boolean {
  const clauses = clausesOf(text);
  if (clauses.some((clause) => matches("angry", clause) > 0)) return true;
  const signs = clauses.reduce((sum, clause) => sum + matches("irritated", clause), 0);
  const isLoud = isShouted(text) || clauses.some((clause) => matches("emphatic", clause) > 0);
  return signs >= (isLoud ? 1 : 2);
}

export function asksForPerson(text: string): boolean {
  return clausesOf(text).some((it) => matches("person", it) > 0 && !matches("notPerson", it));
}

/** "Are you a real person?" and "I'm a travel agent" name one, and ask for nobody. */
export function onlyMentionsPerson(text: string): boolean {
  return !asksForPerson(text) && clausesOf(text).some((it) => matches("notPerson", it) > 0);
}

/** The permit, as opposed to the card. */
export function hingesOnVisa(text: string): boolean {
  return clausesOf(text).some((it) => matches("visa", it) > 0 && !matches("notVisa", it));
}

function matches(cue: Cue, clause: string): number {
  return MATCHERS.reduce((sum, matcher) => sum + matcher(cue, clause), 0);
}

function clausesOf(text: string): string[] {
  const even = normalize(text.replaceAll("\n", "."));
  return (HAN.test(even) ? toSimplified(even) : even)
    .toLowerCase()
    .normalize("NFD")
    .replace(/[\p{M}']/gu, "")
    .replace(/([a-z])\1{2,}/g, (_, letter: string) =>
      "sl".includes(letter) ? letter + letter : letter,
    )
    .replace(LONG_WORD, "$1")
    .split(/[.,;:!?¡¿。、…"()]| - |(?<=\p{Script=Han}) (?=\p{Script=Han})/u)
    .map((clause) => clause.replaceAll("-", " ").trim())
    .filter((clause) => clause !== "");
}

function isShouted(text: string): boolean {
  const letters = text.match(/[a-zñ]/gi)?.length ?? 0;
  const isAllCapitals = letters >= MIN_SHOUTED_LETTERS && text === text.toUpperCase();
  return isAllCapitals || /[!?！？]{2,}/.test(text);
}
