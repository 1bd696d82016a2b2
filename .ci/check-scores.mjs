import { text } from "node:stream/consumers";

// Reads the parser's scores on the public data sets from stdin, and fails on any below its floor.
const LEAST_RIGHT = {
  "sgd-travel": 95,
  "sgd-offtopic": 97,
  "nlupp-hotels": 90,
  "dates-en": 90,
  "dates-es": 90,
};
const MOST_WRONG = { "sgd-travel": 2 };

const scores = JSON.parse(await text(process.stdin));
console.table(scores);
for (const [set, floor] of Object.entries(LEAST_RIGHT)) {
  const { right = 0, wrong = 100 } = scores[set] ?? {};
  if (right >= floor && wrong <= (MOST_WRONG[set] ?? 100)) continue;
  console.error(`${set} is at ${right}% right and ${wrong}% wrong, which misses its target.`);
  process.exitCode = 1;
}
