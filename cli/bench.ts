import type { Invocation } from "@/bin/commands.mjs";
import { fail } from "@/bin/process.mjs";
import { startBenchRuntime } from "@/lab/bench/bench-runtime";
import { describeReport } from "@/lab/bench/describe-report";
import { type BenchEvent, type BenchReport, readPlan } from "@/lab/bench/report";
import { runBench } from "@/lab/bench/run-bench";
import { loadSettings } from "./load-settings";

const PROGRESS_EVERY = 20;

export async function run({ options }: Invocation): Promise<void> {
  const read = readPlan(options);
  if (read.kind === "invalid") fail(`--${read.field}: ${read.problem}.`);
  const settings = loadSettings();
  const { runtime, stop } = await startBenchRuntime(settings);
  if (settings.model) console.error(`Both sides will call ${settings.model.name}, many times.`);
  const send = (event: BenchEvent): void => console.log(JSON.stringify(event));
  const report = await runBench(runtime, read.plan, (sofar) =>
    options.stream ? send({ type: "progress", report: sofar }) : showProgress(sofar),
  );
  await stop();
  if (options.stream) send({ type: "finished", report });
  else console.log(options.json ? JSON.stringify(report, null, 2) : describeReport(report));
}

function showProgress({ engine: { scenarios: played }, planned }: BenchReport): void {
  const line = `Played ${played} of ${planned}`;
  if (process.stderr.isTTY) process.stderr.write(played < planned ? `\r${line}` : "\r\x1b[K");
  else if (played % PROGRESS_EVERY === 0) console.error(line);
}
