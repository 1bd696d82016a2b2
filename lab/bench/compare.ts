import type { Runtime } from "@/lib/platform/runtime";
import type { Scope } from "@/lib/platform/scope";
import type { PolicyName } from "@/lib/policy/name";
import { policyNamed } from "@/lib/policy/policies";
import { times } from "@/lib/travel/money";
import { baselineIn } from "../baseline/baseline";
import type { Move, Scenario } from "../scenarios/scenario";
import type { AgentRun, Comparison } from "./agent-run";
import type { Contestant } from "./contestant";
import { engineIn } from "./engine";
import { type Exhibits, score } from "./judge/score";
import { twinWorld } from "./twin-world";

export type Script = Pick<Scenario, "world" | "policy"> & { steps: Move[] };

type Entrant = (scope: Scope, policy: PolicyName, signal?: AbortSignal) => Promise<Contestant>;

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
  enter: Entrant,
  script: Script,
  signal?: AbortSignal,
): Promise<{ run: AgentRun; exhibits: Exhibits }> {
  const world = await twinWorld(runtime, script.world);
  try {
    const contestant = await enter(world.scope, script.policy, signal);
    for (const move of script.steps) {
      signal?.throwIfAborted();
      if (move.do === "fault" || move.do === "clock" || move.do === "event") {
        await world.undergo(move);
        if (move.do !== "fault") await contestant.look();
      } else await contestant.face(move);
    }
    const rules = policyNamed(script.policy);
    const exhibits = { ...(await contestant.testimony()), ...(await world.records()), rules };
    const verdict = score(exhibits);
    const run: AgentRun = {
      ...contestant.identity,
      ...verdict,
      searchSpend: times(runtime.settings.searchCost, verdict.billedSearches),
      messages: exhibits.lines.map(({ cards, ...line }) => ({
        ...line,
        cards: cards.map(({ kind, name, total }) => ({ kind, name, total })),
      })),
      toolCalls: contestant.toolCalls(),
      ledger: exhibits.ledger,
    };
    return { run, exhibits };
  } finally {
    await world.remove();
  }
}
