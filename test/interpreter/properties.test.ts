import fc from "fast-check";
import { expect, test } from "vitest";
import { commandSchema } from "@/lib/commands/command";
import { editPlan } from "@/lib/commands/edit-plan";
import { planCommandSchema } from "@/lib/commands/plan-commands";
import { questionSchema } from "@/lib/commands/question";
import { isRefusal } from "@/lib/commands/refusal";
import { openingContext } from "@/lib/interpreter/intent/context";
import { EMPTY_PLAN, firstPart, planSchema } from "@/lib/travel/plan";
import {
  choosingContext,
  conversationsIn,
  converse,
  LANGUAGES,
  openingOf,
  read,
  TODAY,
} from "./conversations";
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

/** What the engine makes of the commands. */
function replayed(commands, context) {
  const { plan, questions } = context;
  return commands.reduce(
    (planning, command) => {
      if (command.type === "start_over") return { plan: EMPTY_PLAN, questions: [] };
      if (!planCommandSchema.safeParse(command).success) return planning;
      const edited = editPlan(planning, command, context);
      return isRefusal(edited) ? planning : edited;
    },
    { plan, questions },
  );
}

test("any words give well-formed commands that lead to the reading's plan, and leave the context alone", () => {
  const openings = [openingContext(TODAY, "en"), choosingContext("es")];
  const untouched = structuredClone(openings);

  fc.assert(
    fc.property(
      fc.constantFrom(...openings),
      fc.array(anyText, { minLength: 1, maxLength: 3 }),
      (opening, turns) => {
        let context = opening;
        for (const turn of turns) {
          const { commands, planning } = read(turn, context);

          expect(
            replayed(
              commands.map((it) => commandSchema.parse(it)),
              context,
            ),
          ).toEqual(planning);
          planSchema.parse(planning.plan);
          for (const question of planning.questions) questionSchema.parse(question);
          context = { ...context, ...planning, asked: planning.questions.slice(0, 1) };
        }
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
])("4,000 characters of '%s' are read to the end", (piece) => {
  const text = `${piece.repeat(4000).slice(0, 3950)}. Flight with Lufthansa`;

  expect(firstPart(converse([text]).planning.plan, "flight")?.airline).toBe("LH");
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

test("letter case, spacing, full-width digits and curly quotes do not change a reading", () => {
  fc.assert(
    fc.property(
      fc.constantFrom(...conversations),
      fc.subarray(retypings, { minLength: 1 }),
      (conversation, changes) => {
        const { turns, language, label } = conversation;
        const opening = openingOf(conversation, language);
        const retyped = turns.map((turn) => changes.reduce((text, change) => change(text), turn));

        const reading = converse(retyped, opening);

        // Names are kept as they were typed, so only their case may differ.
        expect(outline(reading, opening.plan).toLowerCase()).toBe(label.toLowerCase());
      },
    ),
    runs,
  );
});
