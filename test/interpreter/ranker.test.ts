import fc from "fast-check";
import { expect, test } from "vitest";
import { commandSchema } from "@/lib/commands/command";
import { interpret } from "@/lib/interpreter/interpret";
import { reconsider } from "@/lib/interpreter/ranker/reconsider";
import { formatWeights, parseWeights } from "@/lib/interpreter/ranker/weights";
import { contestsOf } from "@/training/contests";
import { CORPUS, exampleOf, rowsIn } from "@/training/corpus";
import { Trainer } from "@/training/fit";
import { grammarExamples } from "@/training/grammar-rows";
import { sharesOf, verdictOf } from "@/training/judge";
import { contextOf } from "@/training/scene";

const reconsidered = ({ reading, message, context }, weights) =>
  reconsider(reading, message, context, weights);

async function examplesOf(rows) {
  return (await Promise.all(rows.map(exampleOf))).filter((it) => it && !it.isBeyond);
}

test("the ranker overrules next to none of the grammar's labelled rows", async () => {
  const examples = await grammarExamples(5);
  const overruled = examples.filter((it) => verdictOf(it, reconsidered(it)) !== "right");

  expect(examples.length).toBeGreaterThan(300);
  expect(overruled.map(({ message }) => message.text).slice(examples.length / 100)).toEqual([]);
});

// These rows were trained on. A fall means that the features have changed: run `npm run train`.
test("the weights still fit the corpus, and give only valid commands", async () => {
  const examples = await examplesOf(rowsIn(CORPUS).filter((_, at) => at % 90 === 0));
  const readings = new Map(examples.map((it) => [it, reconsidered(it)]));

  expect(sharesOf(examples, (it) => readings.get(it)).right).toBeGreaterThan(88);
  for (const command of [...readings.values()].flatMap(({ commands }) => commands))
    expect(commandSchema.safeParse(command).error).toBeUndefined();
});

test("training teaches a wording that the grammar does not know, for other values too", async () => {
  const scene = "Boston to Denver June 4 to June 9";
  const row = (text, label) => ({ scene, sceneNumber: 1, locale: "en-US", text, labels: [label] });
  const taught = await examplesOf([
    row("my boss lives in Dallas, frobnicate", "to=Dallas"),
    row("my aunt lives in Miami, frobnicate", "to=Miami"),
    row("my son lives in Tampa, frobnicate", "to=Tampa"),
    row("my boss lives in Houston", "none"),
    row("my aunt lives in Chicago", "none"),
  ]);
  const trainer = new Trainer();
  for (const example of taught) trainer.add(contestsOf(example), 30);
  const weights = parseWeights(formatWeights(trainer.fit()));

  const fresh = await examplesOf([
    row("my boss lives in Seattle, frobnicate", "to=Seattle"),
    row("my boss lives in Seattle", "none"),
  ]);
  expect(fresh.map((it) => verdictOf(it, it.reading))).toEqual(["missed", "right"]);
  expect(fresh.map((it) => verdictOf(it, reconsidered(it, weights)))).toEqual(["right", "right"]);
});

test("no jumble of rows and outsize numbers makes it throw or give an invalid command", async () => {
  const rows = rowsIn(CORPUS).filter((_, at) => at % 7 === 0);
  const oddities = [
    "",
    "999999999 nights",
    "0 days",
    "$0",
    "at 24:59",
    "February 30",
    "1.5 adults",
    "option 0",
  ];
  const row = fc.constantFrom(...rows);

  await fc.assert(
    fc.asyncProperty(row, row, fc.constantFrom(...oddities), async (first, second, odd) => {
      const text = `${first.text} ${odd} ${second.text}`;
      const { commands } = await interpret(text, contextOf(first.scene, first.locale));
      for (const command of commands)
        expect(commandSchema.safeParse(command).error, text).toBeUndefined();
    }),
    { seed: 1, numRuns: 150 },
  );
});
