import { fold } from "@/lib/travel/places/spelling";

export type Token = { text: string; start: number; end: number };

/** Evens out what differs between keyboards: widths, quotes, dashes and spacing. */
export function normalize(text: string): string {
  return text
    .replace(/[´`]/g, "'")
    .replace(/[º°]/g, "o")
    .normalize("NFKC")
    .replace(/\p{Cf}/gu, "")
    .replace(/[‘’ʼ]/g, "'")
    .replace(/[“”„«»「」『』]/g, '"')
    .replace(/-+>|=>|[→➔➡>]/g, "→")
    .replace(/[\u2010-\u2015−~〜]/g, "-")
    .replace(/\s+/g, " ")
    .trim();
}

const TOKEN = new RegExp(
  [
    /\p{Script=Han}/u,
    // 1,200.50 and 1.200,50
    /\d{1,3}(?:[.,]\d{3}){1,3}(?:[.,]\d{1,2})?(?!\d)/u,
    // 12.50, but not the date 16.03.2027; 12,50 only as a price, since "5,7" is two ages
    /(?<![\d.])\d{1,9}(?:\.\d{1,2}(?!\.?\d)|,\d{2}(?= ?(?:€|eur)))/u,
    /\d+/u,
    /(?:(?!\p{Script=Han})[\p{L}\p{M}]|(?<=\p{L})'(?=\p{Script=Latin}))+/u,
    /(?<=\d)\*|[^\s"'*_¿¡]/u,
  ]
    .map((pattern) => pattern.source)
    .join("|"),
  "giu",
);

/** A full stop after one of these ends no sentence. */
const ABBREVIATIONS = new Set([
  ..."abcdefghijklmnopqrstuvwxyz",
  ..."st ft mt ee uu cd approx aprox max".split(" "),
  ..."jan ene feb mar apr abr jun jul aug ago sep sept oct nov dec dic".split(" "),
  ..."mon tue tues wed thu thur thurs fri sat lun mie jue vie sab dom".split(" "),
]);

/** Splits normalised text. A Chinese character is a token of its own. */
export function tokenize(text: string): Token[] {
  const tokens: Token[] = [];
  for (const match of text.matchAll(TOKEN)) {
    const previous = tokens.at(-1);
    const isAttached = previous?.end === match.index;
    if (match[0] === "." && isAttached && ABBREVIATIONS.has(previous.text)) continue;
    // Many leave apostrophes out, so we do too, but for the one that tells "we'd" from Wednesday.
    const folded = fold(match[0]).replace(/'(?!d$)/g, "");
    tokens.push({ text: folded, start: match.index, end: match.index + match[0].length });
  }
  return tokens;
}
