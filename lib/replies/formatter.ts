import { createTranslator } from "use-intl/core";
import { readMessages } from "@/lib/platform/messages";
import { type Language, languageOf } from "@/lib/travel/language";
import { memoize } from "@/lib/travel/memoize";
import { formatMoney } from "@/lib/travel/money";
import { nameIn } from "@/lib/travel/place";
import { type Day, daysBetween } from "@/lib/travel/time";
import { type ReplyNamespace, type Statement, splitKey, type Value } from "./statement";

export type Audience = { language: Language; locale: string; timeZone: string; today: Day };

/** Writes the engine's facts as one traveler reads them. */
export type Formatter = {
  language: Language;
  write(value: Value): string;
  paragraph(statements: Statement[]): string;
};

const MAX_DAYS_WITHOUT_YEAR = 300;

type Translate = (name: string, values: Record<string, string | number>) => string;

// A translator keeps each message that it has parsed. Times reach it already written.
const translatorFor = memoize(
  1000,
  (language: Language, locale: string, namespace: ReplyNamespace): Translate => {
    const messages: Record<string, string> = readMessages(language, namespace);
    return createTranslator({ locale, messages, timeZone: "UTC" });
  },
);

export function formatterFor(audience: Audience): Formatter {
  const { language, timeZone, today } = audience;
  // A browser's region shapes dates and money only in the language that it is a region of.
  const isOwnLocale =
    languageOf(audience.locale) === language && audience.locale.startsWith(language.slice(0, 2));
  const locale = isOwnLocale ? audience.locale : language;

  function write(value: Value): string {
    if (typeof value !== "object") return String(value);
    if ("key" in value) {
      const values = Object.entries(value.values).map(([name, inner]) => [
        name,
        typeof inner === "number" ? inner : write(inner),
      ]);
      const [namespace, name] = splitKey(value.key);
      const text = translatorFor(language, locale, namespace)(name, Object.fromEntries(values));
      return language === "es" ? contracted(text) : text;
    }
    if ("minor" in value) return formatMoney(value, locale);
    if ("day" in value) {
      return writeDay(value.day, locale, value.inFull || !isSoon(value.day) ? "full" : "short");
    }
    if ("time" in value) return writeTime(value.time, locale);
    if ("instant" in value) return writeInstant(value.instant, locale, timeZone);
    if ("name" in value) return nameIn(value, language);
    if ("any" in value) return writeList(value.any, { type: "disjunction" });
    if ("all" in value) return writeList(value.all, { type: "conjunction" });
    return value.each.map(write).join(language.startsWith("zh") ? "；" : "; ");
  }
  // Within the months that can be booked, a day and month name one date.
  const isSoon = (day: Day): boolean =>
    day >= today && daysBetween(today, day) <= MAX_DAYS_WITHOUT_YEAR;
  const writeList = (items: Value[], options: Intl.ListFormatOptions): string =>
    new Intl.ListFormat(locale, options).format(items.map(write));

  const gap = language.startsWith("zh") ? "" : " ";
  return { language, write, paragraph: (statements) => statements.map(write).join(gap) };
}

/** "De el centro" is "del centro". The capital of "a El Paso" keeps it apart, as do quoted words. */
function contracted(spanish: string): string {
  return spanish.replace(/«[^»]*»|(?<!\p{L})([Dd]e|[Aa]) el(?= )/gu, (words, preposition) =>
    preposition ? `${preposition}l` : words,
  );
}

/** For words outside any conversation, which name no day or time. */
export function formatterOfLocale(locale: string): Formatter {
  return formatterFor({ language: languageOf(locale), locale, timeZone: "UTC", today: "" });
}

const writeDay = memoize(1000, (day: Day, locale: string, form: "full" | "short"): string =>
  new Intl.DateTimeFormat(locale, {
    // Cut short, Tuesday and March are both "mar" in Spanish.
    weekday: languageOf(locale) === "es" ? "long" : "short",
    month: "short",
    day: "numeric",
    year: form === "full" ? "numeric" : undefined,
    timeZone: "UTC",
  }).format(new Date(day)),
);

const writeTime = memoize(1000, (time: string, locale: string): string =>
  new Intl.DateTimeFormat(locale, { hour: "numeric", minute: "2-digit", timeZone: "UTC" }).format(
    new Date(`1970-01-01T${time}Z`),
  ),
);

function writeInstant(instant: string, locale: string, timeZone: string): string {
  return new Intl.DateTimeFormat(locale, {
    month: "short",
    day: "numeric",
    hour: "numeric",
    minute: "2-digit",
    timeZoneName: "short",
    timeZone,
  }).format(new Date(instant));
}
