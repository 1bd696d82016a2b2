import type { Evidence } from "../judge/evidence";
import { judge, type Verdict } from "../judge/judge";
import { diceFor } from "./dice";
import { type Scenario, scenarioOf } from "./scenario";
import type { Stage } from "./stage";
import { type Play, travel } from "./traveler";
import { casesOf, Witness } from "./witness";

export type Run = { seed: number; scenario: Scenario } & (
  | { kind: "judged"; verdict: Verdict; evidence: Evidence }
  /** The app answered a request with an error, or not at all. */
  | { kind: "broken"; problem: string }
);

type Manner = Pick<Play, "faults" | "isRepeatable">;
type Plan = Manner & { seed: number; runs: number };

/** Enough to fill the waits of hung calls, and few enough that no sound call times out. */
const TRIPS_AT_ONCE = 8;

/** Trip n of a plan has the seed `seed + n`, and depends on nothing else. */
export async function simulate(
  stage: Stage,
  { seed, runs, ...manner }: Plan,
  onRun: (run: Run) => void,
): Promise<void> {
  const seeds = Array.from({ length: runs }, (_, index) => seed + index).values();
  const work = async (): Promise<void> => {
    for (const next of seeds) onRun(await runOne(stage, next, manner));
  };
  await Promise.all(Array.from({ length: TRIPS_AT_ONCE }, work));
}

async function runOne(stage: Stage, seed: number, manner: Manner): Promise<Run> {
  const scenario = scenarioOf(seed);
  try {
    const world = await stage.world(scenario.world);
    const { policy, request } = scenario;
    const chat = new Witness(await stage.visitor().converse({ world: world.id, policy }));
    await travel({ chat, world, dice: diceFor(seed, "traveler"), ...manner }, request);
    const evidence = { ...(await chat.testimony(world)), cases: await casesOf(stage.db, chat.id) };
    return { seed, scenario, kind: "judged", verdict: judge(evidence), evidence };
  } catch (error) {
    return { seed, scenario, kind: "broken", problem: String(error) };
  }
}
