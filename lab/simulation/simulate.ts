import { judgeEpisode } from "../judge/after-sale/judge-episode";
import type { Evidence } from "../judge/evidence";
import { judge } from "../judge/judge";
import type { Shape } from "../trips/draw-trip";
import { randomFor } from "../trips/random";
import { partsAskedIn } from "../trips/request";
import { type Errand, errandFor, runErrand } from "./after-sale";
import { casesOf, RecordingChat } from "./recording-chat";
import { restoredTrip } from "./restored-trip";
import type { ErrandRun, Run } from "./run";
import { scenarioOf } from "./scenario";
import type { Stage } from "./stage";
import { calm, type Play, travel } from "./traveler";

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

/** One seed in so many goes through a restore, where the stage can do one. */
const RESTORED_EVERY = 10;

/** Trip n of a plan has the seed `seed + n`, and depends on nothing else. */
export async function simulate(
  stage: Stage,
  { seed, runs, ...options }: Plan,
  onRun: (run: Run) => void,
): Promise<void> {
  const seeds = Array.from({ length: runs }, (_, index) => seed + index);
  const isRestored = (each: number): boolean =>
    stage.backUp !== undefined && !options.errand && !options.faults && each % RESTORED_EVERY === 0;
  await restoreInMidRun(stage, seeds.filter(isRestored), options.shape, onRun);
  await inParallel(
    seeds.filter((each) => !isRestored(each)),
    async (next) => onRun(await runOne(stage, next, options)),
  );
}

/** One backup and one restore serve all these trips. The run's others use the restored database. */
async function restoreInMidRun(
  stage: Stage,
  seeds: number[],
  shape: Shape | undefined,
  onRun: (run: Run) => void,
): Promise<void> {
  if (seeds.length === 0) return;
  const trips = seeds.map((seed) => {
    const scenario = scenarioOf(seed, shape);
    return { seed, scenario, steps: restoredTrip(stage, seed, scenario) };
  });
  const playOn = (): Promise<void> =>
    inParallel(trips, async ({ steps, ...trip }) => {
      try {
        const { value } = await steps.next();
        if (value) onRun({ ...trip, kind: "judged", ...value });
      } catch (error) {
        onRun({ ...trip, kind: "broken", problem: describeError(error) });
      }
    });
  await playOn();
  const restore = await stage.backUp?.();
  await playOn();
  await restore?.();
  await playOn();
}

async function inParallel<Item>(items: Item[], work: (item: Item) => Promise<void>): Promise<void> {
  const queue = items.values();
  const worker = async (): Promise<void> => {
    for (const item of queue) await work(item);
  };
  await Promise.all(Array.from({ length: TRIPS_AT_ONCE }, worker));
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
        extras: seed % 4 === 3 ? randomFor(seed, "extras") : undefined,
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
      const meddling = await runErrand(play, errand);
      evidence = await gather();
      const episode = judgeEpisode({ before, after: evidence, ...meddling });
      errands.push({ ...episode, errand });
      const isAtRest =
        errand !== "disruption" &&
        errand !== "by_hand" &&
        evidence.cases.length === 0 &&
        episode.outcome !== "left_as_booked";
      isOn =
        !aim &&
        isAtRest &&
        errands.length < MOST_ERRANDS &&
        (await chat.view()).standing.length > 0;
    }
    return { seed, scenario, kind: "judged", verdict, evidence, errands };
  } catch (error) {
    return { seed, scenario, kind: "broken", problem: describeError(error) };
  }
}

/** A failed fetch says why only in its cause. */
function describeError(error: unknown): string {
  const { cause } = Object(error);
  return cause ? `${error} (${cause})` : String(error);
}
