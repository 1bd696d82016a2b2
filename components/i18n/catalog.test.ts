import { describe, expect, test } from "vitest";
import { languageSchema } from "@/lib/travel/language";
import { loadCatalog } from "./catalog";
import { formatsFor, localeOf } from "./formats";

function flatten(node: object, prefix = ""): [string, string][] {
  return Object.entries(node).flatMap(([key, value]) =>
    typeof value === "string" ? [[prefix + key, value]] : flatten(value, `${prefix}${key}.`),
  );
}

/** A name in braces that follows a selector, as in `one {Pool}`, is wording and no argument. */
function argumentsOf(message: string): string[] {
  const found = message.matchAll(/(?<!(?:,|\}) (?:\w+|=\d) )\{(\w+)(?:\}|, (?:plural|select),)/g);
  return [...new Set([...found].map(([, name]) => name ?? ""))];
}

describe.each(languageSchema.options.filter((language) => language !== "en"))("%s", (language) => {
  test("has exactly the messages that English has", async () => {
    const keys = async (of: typeof language | "en") =>
      flatten(await loadCatalog(of))
        .map(([key]) => key)
        .sort();
    expect(await keys(language)).toEqual(await keys("en"));
  });

  test("drops no amount, name or time that English states", async () => {
    const translated = new Map(flatten(await loadCatalog(language)));
    const dropped = flatten(await loadCatalog("en")).flatMap(([key, english]) =>
      argumentsOf(english)
        // A language without plurals has no use for a count that only picks one.
        .filter((name) => english.includes(`{${name}}`) || english.includes("#"))
        .filter((name) => !translated.get(key)?.includes(`{${name}`))
        .map((name) => `${key}: ${name}`),
    );
    expect(dropped).toEqual([]);
  });
});

describe("formats", () => {
  test("a flight's time stays on its airport's clock", () => {
    const format = formatsFor("en-GB");
    expect(format.localTime("2027-03-16T23:40:00+09:00")).toBe("23:40");
    expect(format.localDay("2027-03-16T00:10:00+13:00")).toMatch(/^Tue,? 16 Mar$/);
  });

  test("units follow the browser's region, in the conversation's language", () => {
    expect(formatsFor(localeOf("en", "en-US")).distance(8)).toBe("5 mi");
    expect(formatsFor(localeOf("en", "de-DE")).distance(8)).toBe("8 km");
    expect(localeOf("zh-Hant", "zh-Hant-TW")).toBe("zh-Hant-TW");
    expect(localeOf("es", "en")).toBe("es");
  });
});
