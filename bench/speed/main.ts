import { cpus } from "node:os";
import { crowdOnEmbedded, crowdOnPostgres } from "./crowd";
import type { Figure } from "./figures";
import { filterTaps } from "./filter-taps";
import { growth } from "./growth";
import { idleStreams } from "./idle";
import { memory } from "./memory";
import { oneTraveler } from "./one-traveler";
import { withModel } from "./with-model";

// `npm run bench:speed -- [PART…]`. It fails if a figure misses its target.

const PARTS = new Map<string, () => Promise<Figure[]>>([
  ["one", oneTraveler],
  ["taps", filterTaps],
  ["model", withModel],
  ["embedded", crowdOnEmbedded],
  ["postgres", crowdOnPostgres],
  ["idle", idleStreams],
  ["growth", growth],
  ["memory", memory],
]);

const named = process.argv.slice(2);
if (!named.every((name) => PARTS.has(name))) {
  console.error(`Usage: npm run bench:speed -- [${[...PARTS.keys()].join("] [")}]`);
  process.exit(2);
}

console.log(`${cpus().length} × ${cpus()[0]?.model}, Node ${process.version}, sandbox suppliers\n`);
console.log("| | Measured | At most | |\n|---|---|---|---|");
let isMissed = false;
for (const [name, measure] of PARTS) {
  if (named.length > 0 && !named.includes(name)) continue;
  for (const { what, measured, target = "", isMet } of await measure()) {
    const verdict = isMet === undefined ? "" : isMet ? "met" : "missed";
    console.log(`| ${what} | ${measured} | ${target} | ${verdict} |`);
    isMissed ||= isMet === false;
  }
}
process.exit(isMissed ? 1 : 0);
