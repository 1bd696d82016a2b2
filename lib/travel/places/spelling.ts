import { distance } from "fastest-levenshtein";
import { addTo } from "../lazy";
import { HAN, toSimplified } from "../scripts";

const PLAIN_LETTERS: Record<string, string> = { ø: "o", ł: "l", ı: "i", đ: "d", ß: "ss", æ: "ae" };
const SHORT_FORMS: Record<string, string> = { saint: "st", fort: "ft", mount: "mt" };

/** Lower case, no accents, Simplified Chinese. */
export function fold(text: string): string {
  const lower = text.toLowerCase();
  if (/^[ -~]*$/.test(lower)) return lower;
  const plain = lower
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .replace(/[øłıđßæ]/g, (letter) => PLAIN_LETTERS[letter] ?? letter);
  return HAN.test(plain) ? toSimplified(plain) : plain;
}

/**
 * What names are looked up by: "St. John's" and "saint johns" both give "st johns". Words stay
 * apart, or "NY on" would be Nyon; initials and Chinese characters close up.
 */
export function keyOf(name: string): string {
  return keyOfFolded(fold(name));
}

export function keyOfFolded(name: string): string {
  if (/^[a-z]+$/.test(name) && !Object.hasOwn(SHORT_FORMS, name)) return name;
  return name
    .replace(/['’]/g, "")
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .trim()
    .replace(/^(saint|fort|mount)\b/, (word) => SHORT_FORMS[word] ?? word)
    .replace(/(?<=\b[a-z]) (?=[a-z]\b)| (?=\p{Script=Han})|(?<=\p{Script=Han}) /gu, "");
}

function lettersOf(word: string): string {
  return [...word].sort().join("");
}

function slipsBetween(typed: string, known: string): number {
  const edits = distance(typed, known);
  return edits === 2 && lettersOf(typed) === lettersOf(known) ? 1 : edits;
}

/** Finds the known word that a typed one is a slip of. Earlier words win a tie. */
export function spellChecker(known: Iterable<string>): (typed: string) => string | undefined {
  // People rarely get the first letter wrong, and short words lie too close together.
  const byInitial = new Map<string | undefined, string[]>();
  for (const word of known) if (word.length >= 5) addTo(byInitial, word[0], word);
  return (typed) => {
    let allowed = typed.length >= 9 ? 2 : Number(typed.length >= 4);
    let nearest: string | undefined;
    for (const word of byInitial.get(typed[0]) ?? []) {
      if (Math.abs(word.length - typed.length) > allowed) continue;
      const slips = slipsBetween(typed, word);
      if (slips > allowed) continue;
      nearest = word;
      allowed = slips - 1;
    }
    return nearest;
  };
}
