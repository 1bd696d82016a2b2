import { describe, expect, test } from "vitest";
import { openingContext } from "@/lib/interpreter/intent/context";
import { legsOf } from "@/lib/travel/itinerary";
import { languageSchema } from "@/lib/travel/language";
import { nameIn } from "@/lib/travel/place";
import { listedCityRows, theAtlas } from "@/lib/travel/places/atlas";
import { findPlaces } from "@/lib/travel/places/gazetteer";
import { addDays } from "@/lib/travel/time";
import { read, TODAY } from "./conversations";

test.each([
  ["en", "quiero un vuelo a Roma", "es"],
  ["es", "I need a flight to Los Angeles", "en"],
  ["en", "我想去东京", "zh-Hans"],
  ["zh-Hans", "我想去東京", "zh-Hant"],
  ["zh-Hant", "订一间酒店", "zh-Hans"],
  ["zh-Hant", "北京", "zh-Hant"],
  ["en", "Los Angeles", "en"],
  ["es", "New York", "es"],
  ["zh-Hans", "SFO", "zh-Hans"],
  ["es", "2", "es"],
])("in a conversation in %s, '%s' is answered in %s", (current, said, expected) => {
  expect(read(said, openingContext(TODAY, current)).language).toBe(expected);
});

describe.each(languageSchema.options)("the answers that a traveler taps in %s", (language) => {
  const asking = (...asked) => ({
    ...openingContext(TODAY, language),
    plan: { parts: [{ id: "flight-1", kind: "flight", legs: [{}] }] },
    asked: asked.map((field) => ({ field, partId: "flight-1", leg: 0 })),
  });
  const destinationIn = (said) => legsOf(read(said, asking("flight.to")).planning.plan)[0]?.to;

  test("read every listed city, by its local name and its region or country", () => {
    const countries = new Intl.DisplayNames(language, { type: "region" });
    const misread = [];
    for (const place of listedCityRows().flatMap((row) => findPlaces(row.named.name))) {
      const isShared = findPlaces(nameIn(place, language)).length > 1;
      const where = place.region ?? countries.of(place.countryCode);
      const name = nameIn(place, language);
      for (const said of isShared ? [`${name}, ${where}`] : [name, `${name}, ${where}`]) {
        const found = destinationIn(said);
        if (found?.name !== place.name || found.code !== place.code) misread.push(said);
      }
    }

    expect(misread).toEqual([]);
  });

  test("read the code of every large airport", () => {
    const codes = [...theAtlas().airports.values()].filter((it) => it.isLarge).map((it) => it.code);
    const misread = [];
    for (const code of codes) if (destinationIn(code)?.code !== code) misread.push(code);

    expect(misread).toEqual([]);
  });

  test("read every day of the year as Intl writes it", () => {
    const style = {
      weekday: "short",
      day: "numeric",
      month: "short",
      year: "numeric",
      timeZone: "UTC",
    } as const;
    const locales = {
      en: ["en-US", "en-GB"],
      es: ["es-ES", "es-MX"],
      "zh-Hans": ["zh-CN"],
      "zh-Hant": ["zh-TW", "zh-HK"],
    }[language];
    const joint = { en: " to ", es: " al " }[language] ?? "至";
    const misread = [];
    for (const format of locales.map((locale) => new Intl.DateTimeFormat(locale, style))) {
      for (let offset = 0; offset < 360; offset += 11) {
        const days = [addDays(TODAY, offset), addDays(TODAY, offset + 3)];
        for (const said of [
          days.join(" to "),
          days.map((day) => format.format(new Date(day))).join(joint),
        ]) {
          const { plan, questions } = read(said, asking("flight.departDate")).planning;
          const found = legsOf(plan).map((leg) => leg.date);
          if (String(found) !== String(days) || questions.some((it) => it.type !== "missing"))
            misread.push(said);
        }
      }
    }

    expect(misread).toEqual([]);
  });
});
