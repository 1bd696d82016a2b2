import { expect, test } from "vitest";
import { commandSchema } from "@/lib/commands/command";
import { reconsider } from "@/lib/interpreter/ranker/reconsider";
import { formatWeights, parseWeights } from "@/lib/interpreter/ranker/weights";
import { contestsOf } from "@/training/contests";
import { CORPUS, exampleOf, rowsIn } from "@/training/corpus";
import { Trainer } from "@/training/fit";
import { grammarExamples } from "@/training/grammar-rows";
import { sharesOf, verdictOf } from "@/training/judge";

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
