import type { Runtime } from "@/lib/platform/runtime";
import type { Scope } from "@/lib/platform/scope";
import type { PolicyName } from "@/lib/policy/name";
import { policyNamed } from "@/lib/policy/policies";
import { times } from "@/lib/travel/money";
import { baselineIn } from "../baseline/baseline";
import type { AskedPart } from "../judge/itinerary/asked";
import type { Move, Scenario } from "../scenarios/scenario";
import type { Reaction } from "../trips/draw-trip";
import type { AgentRun, Comparison } from "./agent-run";
import type { BenchAgent } from "./bench-agent";
import { engineIn } from "./engine";
import { type JudgeInput, score } from "./judge/score";
import { twinWorld } from "./twin-world";

export type Script = Pick<Scenario, "world" | "policy"> & {
  steps: Move[];
  /** The trip as the traveler stated it, where that is known. */
  asked?: AskedPart[];
  /** What the traveler does about warnings before a Confirm. By default they pay them no heed. */
  reaction?: Reaction;
};

const MOST_MENDS = 4;

type AgentFactory = (scope: Scope, policy: PolicyName, signal?: AbortSignal) => Promise<BenchAgent>;

/** Plays one script against the engine and the baseline, in twin worlds, before one judge. */
export async function compareAgents(
  runtime: Runtime,
  script: Script,
  signal?: AbortSignal,
): Promise<Comparison> {
  const [engine, baseline] = await Promise.all([
    play(runtime, engineIn, script, signal),
    play(runtime, baselineIn, script, signal),
  ]);
  return { engine: engine.run, baseline: baseline.run };
}

export async function play(
  runtime: Runtime,
  enter: AgentFactory,
  script: Script,
  signal?: AbortSignal,
): Promise<{ run: AgentRun; input: JudgeInput }> {
  const world = await twinWorld(runtime, script.world);
  try {
    const agent = await enter(world.scope, script.policy, signal);
    for (const move of script.steps) {
      signal?.throwIfAborted();
      if (move.do === "fault" || move.do === "clock" || move.do === "event") {
        await world.undergo(move);
        if (move.do !== "fault") await agent.look();
      } else {
        if (move.do === "confirm" && (await givesUp(agent, script.reaction))) break;
        await agent.face(move);
      }
    }
    const rules = policyNamed(script.policy);
    const input = {
      ...(await agent.transcript()),
      ...(await world.records()),
      rules,
      asked: script.asked,
    };
    const verdict = score(input);
    const run: AgentRun = {
      ...agent.identity,
      ...verdict,
      searchSpend: times(runtime.settings.searchCost, verdict.billedSearches),
      messages: input.lines.map(({ cards, ...line }) => ({
        ...line,
        cards: cards.map(({ kind, name, total }) => ({ kind, name, total })),
      })),
      toolCalls: agent.toolCalls(),
      ledger: input.ledger,
    };
    return { run, input };
  } finally {
    await world.remove();
  }
}

async function givesUp(agent: BenchAgent, reaction: Reaction | undefined): Promise<boolean> {
  for (let mends = 0; reaction && mends < MOST_MENDS; mends += 1) {
    const outcome = await agent.heed(reaction);
    if (outcome !== "mended") return outcome === "gave_up";
    await agent.face({ do: "choose" });
  }
  return false;
}
