import { judgeRestore } from "../judge/restore";
import { randomFor } from "../trips/random";
import { beginErrand, errandFor } from "./after-sale";
import { casesOf, RecordingChat } from "./recording-chat";
import type { Judged } from "./run";
import type { Scenario } from "./scenario";
import type { Stage } from "./stage";
import { ask, book, calm, isAtWork, type Play, shop } from "./traveler";

/** Past an hour of retries, and on either side of the day for which Stripe keeps a key. */
const GAPS_MINUTES = [70, 70, 1_600];

/**
 * A trip that a backup catches at its review, under way, booked or being cancelled. It goes on, and
 * is then restored to that state. It pauses twice: for the backup, and for the restore.
 */
export async function* restoredTrip(
  stage: Stage,
  seed: number,
  scenario: Scenario,
): AsyncGenerator<void, Judged> {
  const { policy, request, isTyped } = scenario;
  const world = await stage.world(scenario.world);
  const chat = new RecordingChat(await stage.visitor().converse({ world: world.id, policy }));
  const random = randomFor(seed, "restore");
  const play: Play = { chat, world, request, random, isRepeatable: true };
  const struck: string[] = [];

  const quote = await shop(play, await ask(play, isTyped));
  const isBookedFirst = random.chance(0.75);
  if (quote && isBookedFirst)
    await book(random.chance(0.6) ? { ...play, faults: [] } : play, quote);
  const hasErrandFirst = random.chance(0.3);
  if (hasErrandFirst) await goOnErrand(play, struck);
  yield;

  await world.faults([]);
  if (quote && !isBookedFirst) await book(play, quote);
  if (!hasErrandFirst) await goOnErrand(play, struck);
  await world.faults([]);
  await world.advanceClock(random.pick(GAPS_MINUTES));
  yield;

  await world.advanceClock(0);
  const { standing, clockOffsetMs } = await chat.view();
  const restoredAt = Date.now() + clockOffsetMs;
  if (standing.length > 0 && random.chance(0.8)) {
    const { quote: again } = await chat.act({ type: "cancel_trip" });
    if (again?.purpose === "cancel") await book(play, again);
  }
  // The second calm is for a refund that the first one's last moment sent.
  await calm(world);
  await calm(world);
  const view = await chat.view();
  const evidence = { ...(await chat.evidence(world)), cases: await casesOf(stage.db, world.id) };
  const trips = [...view.standing, ...(view.trip ? [view.trip] : [])];
  const violations = judgeRestore({ ...evidence, trips, struck, restoredAt });
  if (isAtWork(view)) violations.push({ rule: "settles", detail: "The trip is still under way" });
  const hasCase = evidence.cases.some(({ isOpen }) => isOpen);
  const ending = hasCase ? "restored, with a person" : "restored, with no case";
  return { evidence, verdict: { ending, grounds: [], violations }, errands: [] };
}

async function goOnErrand(play: Play, struck: string[]): Promise<void> {
  const view = await play.chat.view();
  if (view.trip?.status !== "confirmed") return;
  await play.world.faults([]);
  const { disrupted } = await beginErrand(play, errandFor(play, view));
  if (disrupted) struck.push(disrupted);
}
