import { describe, expect, test } from "vitest";
import { openingContext } from "@/lib/understanding/understand";
import { choosingContext, conversationsIn, converse, LANGUAGES, TODAY } from "./conversations";
import { outline } from "./outline";

describe.each(LANGUAGES)("a conversation in %s is read as it is labelled", (language) => {
  const cases = conversationsIn(language).map((it) => [it.turns.join(" | "), it] as const);

  test.each(cases)("%s", async (_, { turns, isChoosing, label }) => {
    const opening = isChoosing ? await choosingContext(language) : openingContext(TODAY, language);

    const reading = await converse(turns, opening);

    expect(outline(reading, opening.request)).toBe(label);
    expect(reading.language.slice(0, 2)).toBe(language);
  });
});
