import { parseArgs } from "node:util";
import { ERRANDS } from "@/lab/simulation/after-sale";
import {
  addRun,
  describeFailure,
  describeHistory,
  describeRequest,
  describeTally,
  emptyTally,
  flawsOf,
} from "@/lab/simulation/report";
import { simulate } from "@/lab/simulation/simulate";
import { DOUBTFUL_SHAPES, SOUND_SHAPES } from "@/lab/trips/draw-trip";
import { startRestorableStage } from "./stage";

// `npm run simulate`. It lives among the tests because it borrows their in-process app.

const USAGE = "Usage: npm run simulate -- [--seed N] [--runs M] [--errand NAME] [--shape NAME]";
const SHAPES = [...SOUND_SHAPES, ...DOUBTFUL_SHAPES];
const PROGRESS_EVERY = 100;

function refuse(problem: string): never {
  console.error(`simulate: ${problem}\n${USAGE}`);
  process.exit(2);
}

function readOptions() {
  const options = {
    seed: { type: "string", default: "1" },
    runs: { type: "string", default: "100" },
    errand: { type: "string" },
    shape: { type: "string" },
    help: { type: "boolean", short: "h" },
  } as const;
  try {
    return parseArgs({ options }).values;
  } catch (error) {
    return refuse(error.message);
  }
}

function wholeNumber(name: string, text: string, least: number) {
  if (/^\d{1,9}$/.test(text) && Number(text) >= least) return Number(text);
  return refuse(`--${name} must be a whole number from ${least} to 999999999, not "${text}"`);
}

const options = readOptions();
if (options.help) {
  console.log(`${USAGE}\nPlays M random trips, seeded N, N+1 and so on. One trip is told in full.`);
  process.exit(0);
}
const plan = {
  seed: wholeNumber("seed", options.seed, 0),
  runs: wholeNumber("runs", options.runs, 1),
  errand: ERRANDS.find((errand) => errand === options.errand),
  shape: SHAPES.find((shape) => shape === options.shape),
};
if (options.errand && !plan.errand) refuse(`--errand must be one of ${ERRANDS.join(", ")}`);

if (options.shape && !plan.shape) refuse(`--shape must be one of ${SHAPES.join(", ")}`);

const app = await startRestorableStage();
const tally = emptyTally();
await simulate(app, plan, (run) => {
  addRun(tally, run);
  const hasFailed = flawsOf(run).length > 0;
  const isTold = run.kind === "judged" && (hasFailed || plan.runs === 1);
  if (isTold) console.log(`${describeRequest(run)}\n${describeHistory(run.evidence)}\n`);
  if (hasFailed) console.log(`${describeFailure(run)}\n`);
  if (tally.trips % PROGRESS_EVERY === 0) console.error(`${tally.trips} of ${plan.runs}`);
});
console.log(describeTally(tally));
await app.stop();
process.exit(tally.failures.length > 0 ? 1 : 0);
