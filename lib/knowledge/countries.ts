import { languageSchema } from "@/lib/travel/language";
import { lazy } from "@/lib/travel/lazy";
import { wordsOf } from "./terms";

const LETTERS = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];
/** In capitals only: "us" is also a pronoun. */
const INITIALS: [RegExp, string][] = [
  [/\bU\.?S\.?A?\b|\bEE\.? ?UU\b/, "US"],
  [/\bU\.?K\b/, "GB"],
];

const names = lazy(() =>
  languageSchema.options.flatMap((language) => {
    const regions = new Intl.DisplayNames(language, { type: "region", fallback: "none" });
    return LETTERS.flatMap((first) => LETTERS.map((second) => first + second))
      .filter(
        (code) => regions.of(code) && new Intl.Locale("und", { region: code }).region === code,
      )
      .map((code) => ({ code, name: spaced(regions.of(code) ?? code) }));
  }),
);

/** The codes of the countries that a text names, in any of our languages. */
export function countriesIn(text: string): string[] {
  const words = spaced(text);
  return [
    ...names()
      .filter(({ name }) => words.includes(name))
      .map(({ code }) => code),
    ...INITIALS.filter(([pattern]) => pattern.test(text)).map(([, code]) => code),
  ];
}

function spaced(text: string): string {
  return ` ${wordsOf(text).join(" ")} `;
}
