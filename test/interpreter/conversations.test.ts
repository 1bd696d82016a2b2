import { describe, expect, test } from "vitest";
import { conversationsIn, converse, LANGUAGES, openingOf } from "./conversations";
import { outline } from "./outline";

describe.each(LANGUAGES)("a conversation in %s is read as it is labelled", (language) => {
  const cases = conversationsIn(language).map((it) => [it.turns.join(" | "), it] as const);

  test.each(cases)("%s", (_, conversation) => {
    const { turns, label } = conversation;
    const opening = openingOf(conversation, language);

    const reading = converse(turns, opening);

    expect(outline(reading, opening.plan)).toBe(label);
    expect(reading.language.slice(0, 2)).toBe(language);
  });
});
