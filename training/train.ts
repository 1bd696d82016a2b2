import { writeFileSync } from "node:fs";

import { parseArgs } from "node:util";
import { reconsider } from "@/lib/interpreter/ranker/reconsider";
import { formatWeights, parseWeights, WEIGHTS_FILE } from "@/lib/interpreter/ranker/weights";
import { packagePath } from "@/lib/platform/files/package-root";
import { contestsOf } from "./contests";
import { CORPUS, type Example, exampleOf, pairsOf, type Row, rowsIn } from "./corpus";
import { Trainer } from "./fit";
import { grammarExamples } from "./grammar-rows";
import { sharesOf } from "./judge";

// `npm run train` fits the ranker's weights. With `-- --check` it writes nothing, and scores
// the scenes that it has held back.

const HOLD_BACK_EVERY = 12;
/** The grammar's test rows are few, and each stands for a kind. */
const GRAMMAR_ROW_TIMES = 2;

const { check } = parseArgs({ options: { check: { type: "boolean" } } }).values;
const rows = rowsIn(CORPUS);
const isHeldBack = ({ sceneNumber }: Row): boolean =>
  !!check && sceneNumber % HOLD_BACK_EVERY === 0;

async function* examplesOf(some: Row[]): AsyncGenerator<Example> {
  for (const row of some) {
    const example = await exampleOf(row);
    if (example) yield example;
  }
}

const trainer = new Trainer();
const studied = rows.filter((row) => !isHeldBack(row));
for (const example of await grammarExamples()) trainer.add(contestsOf(example), GRAMMAR_ROW_TIMES);
for await (const example of examplesOf([...studied, ...pairsOf(studied)]))
  trainer.add(contestsOf(example));
const text = formatWeights(trainer.fit());

if (check) {
  const weights = parseWeights(text);
  const heldBack: Example[] = [];
  for await (const it of examplesOf(rows.filter(isHeldBack))) if (!it.isBeyond) heldBack.push(it);
  console.table({
    grammar: sharesOf(heldBack, (it) => it.reading),
    "with the ranker": sharesOf(heldBack, (it) =>
      reconsider(it.reading, it.message, it.context, weights),
    ),
  });
} else {
  writeFileSync(packagePath(WEIGHTS_FILE), text);
  console.log(`Fitted ${WEIGHTS_FILE} to ${rows.length} rows.`);
}
