import { describe, expect, test } from "vitest";
import { formatsFor, localeOf } from "./formats";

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
