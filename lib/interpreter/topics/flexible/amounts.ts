import type { Nights } from "@/lib/travel/flexible-days";
import { HAN } from "@/lib/travel/scripts";
import { wordsOf } from "../../words/segment";

// Numbers of days as people say them: "a day or two", "un par de días", 两三天.

const ROUGHLY: [words: string, least: number, most: number][] = [
  ["(?:a )?couple(?: of)?|un par de", 1, 2],
  ["(?:a )?few|several|(?:unos|unas) (?:cuant|poc)[oa]s|un[oa]s(?= [dn])|algun[oa]s|几", 1, 3],
];
const EXACTLY = [
  "\\d{1,2}|[一二两三四五六七八九十]{1,3}",
  "one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|(?:thir|four|fif)teen|twenty",
  "un[oa]?|dos|tres|cuatro|cinco|seis|siete|ocho|nueve|diez|once|doce|catorce|quince|veinte",
].join("|");
const ARTICLE = "an?(?=(?: full| whole| extra)? (?:day|night|week|fortnight|month))";

export const NUMBER = `(?:${ROUGHLY.map(([words]) => words).join("|")}|${EXACTLY}|${ARTICLE})`;
const NUMBERS = `${NUMBER}(?: ?(?:or|to|o|a|y|-|到|至|或) ?${NUMBER})?`;
const WEEK = "weeks?(?! ?end)|semanas?|个?(?:周|星期|礼拜)(?![一二三四五六日天末])";
const OR_SO = `(?: (?:or|o) (?:${NUMBER}|so)(?! ?(?:days?|dias?)))?`;

export const DAYS = `${NUMBERS} ?(?:full |whole )?(?:days?|dias?|天|${WEEK})${OR_SO}`;
export const LENGTH = `(?:${NUMBER}天)?${NUMBERS} ?(?:full |whole )?(?:nights?|noches?|个?晚上?|夜|fortnight)${OR_SO}|${DAYS}`;

const ONE_NUMBER = new RegExp(`(?<![a-z])${NUMBER.replaceAll(" ", "[ -]")}(?![a-z])`, "g");

/** The fewest and most days that some words name. Of 五天四夜 only the nights count. */
export function amountIn(words: string): Nights | undefined {
  const said = words.replace(/^.+天(?=.+[晚夜])/, "");
  const numbers = [...said.matchAll(ONE_NUMBER)].flatMap(([number]) => valuesOf(number));
  if (numbers.length === 0) return undefined;
  if (/or so/.test(said)) numbers.push(Math.max(...numbers) + Number(!new RegExp(WEEK).test(said)));
  const unit = /month|meses|月/.test(said)
    ? 30
    : /fortnight/.test(said)
      ? 14
      : new RegExp(WEEK).test(said)
        ? 7
        : 1;
  return { least: Math.min(...numbers) * unit, most: Math.max(...numbers) * unit };
}

function valuesOf(number: string): number[] {
  const rough = ROUGHLY.find(([words]) => new RegExp(`^(?:${words})`).test(`${number} d`));
  if (rough) return [rough[1], rough[2]];
  const languages = HAN.test(number) ? (["zh"] as const) : (["en", "es"] as const);
  const values = languages.flatMap((it) =>
    wordsOf(number, it).flatMap((word) => word.number ?? []),
  );
  return values.length > 0 ? values : [1];
}
