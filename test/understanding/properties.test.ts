import fc from "fast-check";
import { expect, test } from "vitest";
import { tripRequestSchema } from "@/lib/travel/request";
import { intentSchema } from "@/lib/understanding/intent";
import { parseIntent } from "@/lib/understanding/parse-intent";
import { questionSchema } from "@/lib/understanding/reading";
import { openingContext, understand } from "@/lib/understanding/understand";
import { choosingContext, conversationsIn, converse, LANGUAGES, TODAY } from "./conversations";
import { outline } from "./outline";

const runs = { seed: 7, numRuns: process.env.HOLDFAST_TEST_FULL ? 3000 : 100 };
const conversations = LANGUAGES.flatMap((language) =>
  conversationsIn(language).map((it) => ({ ...it, language })),
);
const pieces = conversations.flatMap(({ turns }) =>
  turns.flatMap((it) => it.match(/\p{Script=Han}{1,3}|\S+/gu) ?? []),
);

/** Real words in any order reach far more of the grammar than random characters do. */
const anyText = fc.oneof(
  fc.string({ unit: "binary", maxLength: 60 }),
  fc
    .array(
      fc.oneof(
        { arbitrary: fc.constantFrom(...pieces), weight: 8 },
        { arbitrary: fc.nat().map(String), weight: 1 },
      ),
      { maxLength: 25, size: "max" },
    )
    .map((words) => words.join(" ")),
);

test("any words, in any conversation, give a well-formed reading and leave the context alone", async () => {
  const openings = [openingContext(TODAY, "en"), await choosingContext("es")];
  const untouched = structuredClone(openings);

  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...openings),
      fc.array(anyText, { minLength: 1, maxLength: 3 }),
      async (opening, turns) => {
        const { request, questions } = await converse(turns, opening);

        intentSchema.parse(parseIntent(turns[0], opening).intent);
        tripRequestSchema.parse(request);
        for (const question of questions) questionSchema.parse(question);
      },
    ),
    runs,
  );
  expect(openings).toEqual(untouched);
});

test.each([
  "a",
  "1",
  "1-",
  "to ",
  "May 3 ",
  "hotel ",
  "zq ",
  "Paris to ",
  "2 kids ",
  "一",
  "北京",
  ", ",
])("4,000 characters of '%s' are read to the end", async (piece) => {
  const text = `${piece.repeat(4000).slice(0, 3950)}. Flight with Lufthansa`;

  expect((await understand(text, openingContext(TODAY, "en"))).request.flight?.airline).toBe("LH");
});

const fullWidth = (text) =>
  text.replace(/\d/g, (digit) => String.fromCharCode(0xff10 + Number(digit)));
const retypings = [
  (text) => text.toUpperCase(),
  (text) => text.toLowerCase(),
  (text) => ` ${text.replaceAll(" ", "  ")}\n`,
  (text) => text.replaceAll(" ", "\u00a0"),
  (text) => text.replaceAll("'", "’"),
  (text) => text.normalize("NFD"),
  fullWidth,
];

test("letter case, spacing, full-width digits and curly quotes do not change a reading", async () => {
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...conversations),
      fc.subarray(retypings, { minLength: 1 }),
      async ({ turns, isChoosing, language, label }, changes) => {
        const opening = isChoosing
          ? await choosingContext(language)
          : openingContext(TODAY, language);
        const retyped = turns.map((turn) => changes.reduce((text, change) => change(text), turn));

        const reading = await converse(retyped, opening);

        // Names are kept as they were typed, so only their case may differ.
        expect(outline(reading, opening.request).toLowerCase()).toBe(label.toLowerCase());
      },
    ),
    runs,
  );
});
