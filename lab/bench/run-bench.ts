import type { Runtime } from "@/lib/platform/runtime";
import { baselineIn } from "../baseline/baseline";
import { baselineIdentity } from "../baseline/identity";
import { play } from "./compare";
import { ENGINE, engineIn } from "./engine";
import { type BenchPlan, type BenchReport, caveatsFor } from "./report";
import { scenarioAt } from "./scenario";
import { addRun, emptySide, isBookable } from "./tally";

/** Enough to keep the database's thread and this one both busy. */
const SCENARIOS_AT_ONCE = 3;

/** Plays a seed's scenarios through both sides, and gives the figures so far after each. */
export async function runBench(
  runtime: Runtime,
  { scenarios, seed }: BenchPlan,
  onProgress: (report: BenchReport) => void = () => {},
): Promise<BenchReport> {
  const { settings } = runtime;
  const identity = baselineIdentity(settings);
  const started = { at: performance.now(), cpu: process.cpuUsage() };
  const report: BenchReport = {
    engine: emptySide(ENGINE, settings.searchCost.currency),
    baseline: emptySide(identity, settings.searchCost.currency),
    seed,
    planned: scenarios,
    leastSearches: 0,
    wallSeconds: 0,
    cpuSeconds: 0,
    caveats: caveatsFor(identity),
  };

  async function playOne(index: number): Promise<void> {
    const script = scenarioAt(seed, index);
    const engine = await play(runtime, engineIn, script);
    const baseline = await play(runtime, baselineIn, script);
    const worlds = [engine.input, baseline.input];
    const scenario = { ...script, number: index + 1, isBookable: isBookable(script, worlds) };
    addRun(report.engine, scenario, engine.run);
    addRun(report.baseline, scenario, baseline.run);
    const { user, system } = process.cpuUsage(started.cpu);
    report.leastSearches += script.leastSearches;
    report.wallSeconds = Math.round((performance.now() - started.at) / 100) / 10;
    report.cpuSeconds = Math.round((user + system) / 100_000) / 10;
    onProgress(report);
  }

  const queue = Array.from({ length: scenarios }, (_, index) => index);
  const work = async (): Promise<void> => {
    for (let index = queue.shift(); index !== undefined; index = queue.shift()) {
      try {
        await playOne(index);
      } catch (cause) {
        // A scenario that could not be played is never left out of the figures in silence.
        queue.length = 0;
        throw new Error(`Scenario ${index + 1} could not be played. ${Object(cause).message}`, {
          cause,
        });
      }
    }
  };
  await Promise.all(Array.from({ length: SCENARIOS_AT_ONCE }, work));
  return report;
}
