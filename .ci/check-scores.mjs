import { text } from "node:stream/consumers";

// Reads a scorer's JSON from stdin, and fails on any set that has slipped past its limits.
// The reader is fitted to these rows, so the limits catch regressions and measure nothing.
const LIMITS = {
  utterances: {
    "sgd-travel": { leastRight: 96.8, mostWrong: 2 },
    "sgd-offtopic": { leastRight: 97 },
    "star-travel": { leastRight: 96 },
    "multidogo-airline": { leastRight: 98 },
    "crosswoz-hotels": { leastRight: 98 },
    "nlupp-hotels": { leastRight: 96 },
    "dates-en": { leastRight: 90 },
    "dates-es": { leastRight: 90 },
  },
  conversations: {
    "kind flexible": { leastRight: 88 },
    "kind itinerary": { leastRight: 85 },
    all: { leastRight: 80, mostWrong: 12 },
  },
};

const scores = JSON.parse(await text(process.stdin));
console.table(scores);
for (const [set, { leastRight, mostWrong = 100 }] of Object.entries(LIMITS[process.argv[2]])) {
  const { right = 0, wrong = 100 } = scores[set] ?? {};
  if (right >= leastRight && wrong <= mostWrong) continue;
  console.error(`${set} is at ${right}% right and ${wrong}% wrong, which is past its limit.`);
  process.exitCode = 1;
}
