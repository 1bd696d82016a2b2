import { fail } from "@/bin/process.mjs";
import { loadSettings } from "@/cli/load-settings";
import { startTestApp } from "../support/app";
import { play, ROWS } from "./rows";

// `npm run test:model -- [COUNT]`: plays the labelled messages, or the first COUNT of them, with
// the model that is configured.

const { model } = loadSettings();
if (!model) fail("Set OPENAI_API_KEY or OPENAI_BASE_URL. See docs/model.md.");
const count = Number(process.argv[2] ?? ROWS.length);
if (!Number.isInteger(count) || count < 1) fail("Usage: npm run test:model -- [COUNT]");

const app = await startTestApp({ env: { HOLDFAST_LOG_LEVEL: "error" } });
// Every row should reach the model, however badly the last ones went.
app.runtime.settings.model = { ...model, restSeconds: 0 };
const world = await app.world({ seed: 1, now: "2027-03-10T15:00:00Z" });

const results = [];
for (const row of ROWS.slice(0, count)) {
  const { verdict, parser, fellBackBecause = "not asked" } = await play(app, world, row);
  const isByModel = parser === "model";
  results.push({ verdict, isByModel });
  const reader = isByModel ? "model" : `built-in (${fellBackBecause})`;
  console.log(`${verdict.padEnd(7)}${reader.padEnd(29)}${row.say}`);
}
await app.stop();

function tally(some) {
  const counts = ["right", "missed", "wrong"].map(
    (verdict) => `${some.filter((it) => it.verdict === verdict).length} ${verdict}`,
  );
  return `${counts.join(", ")} of ${some.length}`;
}

const byModel = results.filter(({ isByModel }) => isByModel);
console.log(`\n${model.name}: ${tally(results)}`);
console.log(`Where its reading passed the checks: ${tally(byModel)}`);
process.exit(byModel.length === 0 || byModel.some(({ verdict }) => verdict === "wrong") ? 1 : 0);
