import { type EpisodeVerdict, judgeEpisode } from "../judge/after-sale/judge-episode";
import type { Evidence } from "../judge/evidence";
import { judge, type TripVerdict } from "../judge/judge";
import type { Shape } from "../trips/draw-trip";
import { randomFor } from "../trips/random";
import { partsAskedIn } from "../trips/request";
import { type Errand, errandFor, runErrand } from "./after-sale";
import { casesOf, RecordingChat } from "./recording-chat";
import { type Scenario, scenarioOf } from "./scenario";
import type { Stage } from "./stage";
import { calm, type Play, travel } from "./traveler";

export type Run = { seed: number; scenario: Scenario } & (
  | { kind: "judged"; verdict: TripVerdict; evidence: Evidence; errands: ErrandRun[] }
  /** The app answered a request with an error, or not at all. */
  | { kind: "broken"; problem: string }
);

/** Something done about the trip after it was booked. */
type ErrandRun = EpisodeVerdict & { errand: Errand };

type RunOptions = Pick<Play, "faults" | "isRepeatable"> & {
  /** Has every traveler book in calm, and then go on to this. */
  errand?: Errand;
  /** Has every traveler ask for a trip of this shape. */
  shape?: Shape;
};
type Plan = RunOptions & { seed: number; runs: number };

/** Enough to fill the waits of hung calls, and few enough that no sound call times out. */
const TRIPS_AT_ONCE = 8;
const MOST_ERRANDS = 2;

/** Trip n of a plan has the seed `seed + n`, and depends on nothing else. */
export async function simulate(
  stage: Stage,
  { seed, runs, ...options }: Plan,
  onRun: (run: Run) => void,
): Promise<void> {
  const seeds = Array.from({ length: runs }, (_, index) => seed + index).values();
  const work = async (): Promise<void> => {
    for (const next of seeds) onRun(await runOne(stage, next, options));
  };
  await Promise.all(Array.from({ length: TRIPS_AT_ONCE }, work));
}

async function runOne(
  stage: Stage,
  seed: number,
  { errand: aim, shape, ...options }: RunOptions,
): Promise<Run> {
  const scenario = scenarioOf(seed, shape);
  try {
    const world = await stage.world(scenario.world);
    const { policy, request } = scenario;
    const chat = new RecordingChat(await stage.visitor().converse({ world: world.id, policy }));
    const gather = async (): Promise<Evidence> => ({
      ...(await chat.evidence(world)),
      asked: partsAskedIn(request),
      cases: await casesOf(stage.db, chat.id),
    });
    const isBooked = await travel(
      {
        chat,
        world,
        request,
        random: randomFor(seed, "traveler"),
        ...options,
        ...(aim && { faults: [] }),
      },
      scenario.isTyped,
    );
    const random = randomFor(seed, "after sale");
    const play = { chat, world, request, random, faults: options.faults, isRepeatable: true };
    const goesOn = isBooked && (aim !== undefined || (!options.faults && random.chance(0.8)));
    await (goesOn ? world.faults([]) : calm(world));
    let evidence = await gather();
    const verdict = judge(evidence);

    const errands: ErrandRun[] = [];
    for (let isOn = goesOn; isOn; ) {
      const before = evidence;
      const errand = aim ?? errandFor(play, await chat.view());
      const disrupted = await runErrand(play, errand);
      evidence = await gather();
      const episode = judgeEpisode({ before, after: evidence, disrupted });
      errands.push({ ...episode, errand });
      const isAtRest =
        !disrupted && evidence.cases.length === 0 && episode.outcome !== "left_as_booked";
      isOn =
        !aim &&
        isAtRest &&
        errands.length < MOST_ERRANDS &&
        (await chat.view()).standing.length > 0;
    }
    return { seed, scenario, kind: "judged", verdict, evidence, errands };
  } catch (error) {
    return { seed, scenario, kind: "broken", problem: String(error) };
  }
}
