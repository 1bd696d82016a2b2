import { judgeEpisode } from "@/lab/judge/after-sale/judge-episode";
import type { Evidence, Violation } from "@/lab/judge/evidence";
import { judge } from "@/lab/judge/judge";
import { casesOf, RecordingChat } from "@/lab/simulation/recording-chat";
import { verifyAuditFile } from "@/lib/audit/verify";
import type { Database } from "@/lib/platform/database/client";
import type { TestServer } from "@/testing/server";
import type { Conversation } from "@/testing/visitor";
import { DAY_MINUTES, reviewedIn, type Wish } from "../booking/bookings";
import type { TestApp } from "../support/app";

export type WatchedTrip = Awaited<ReturnType<typeof watchedTrip>>;
type Ruling = { ending: string; violations: Violation[] };

/** A trip that awaits Confirm in a world of its own, to be judged as the simulation's are. */
export async function watchedTrip(host: TestApp | TestServer, wish: Wish = {}) {
  let conversation: Conversation;
  const converse = async (start) => {
    conversation = await host.visitor().converse(start);
    return new RecordingChat(conversation);
  };
  const { world, chat, quote, confirm } = await reviewedIn(
    { ...host, visitor: () => ({ converse }) },
    wish,
  );
  /** Lets every wait run out. The verdict comes later, as it needs the app's database. */
  async function calmFor(verdictOn: (evidence: Evidence) => Ruling) {
    await world.faults([]);
    await world.advanceClock(2 * DAY_MINUTES);
    const evidence = await chat.evidence(world);
    const audit = verifyAuditFile(Buffer.from(JSON.stringify(await conversation.audit())));
    return async (db: Database) => {
      const { ending, violations } = verdictOn({ ...evidence, cases: await casesOf(db, chat.id) });
      return { ending, violations, audit: audit.kind };
    };
  }
  return { world, chat, conversation, quote, confirm, calmFor, calm: () => calmFor(judge) };
}

/** A booked trip whose cancellation awaits Confirm. */
export async function watchedCancellation(host: TestServer, wish: Wish): Promise<WatchedTrip> {
  const trip = await watchedTrip(host, wish);
  await trip.confirm();
  const before = { ...(await trip.chat.evidence(trip.world)), cases: [] };
  const { quote, reply } = await trip.chat.act({ type: "cancel_trip" });
  if (!quote) throw new Error(`No quote: ${reply}`);
  const judgeCancellation = (after: Evidence) => {
    const { outcome, violations } = judgeEpisode({ before, after });
    return { ending: after.cases.length > 0 ? "with_person" : outcome, violations };
  };
  return { ...trip, quote, calm: () => trip.calmFor(judgeCancellation) };
}

export const sound = (ending: string) => ({ ending, violations: [], audit: "whole" });

/** In turns, so that no request waits behind so many others that it times out. */
export async function inBatches<Item, Result>(
  items: Item[],
  work: (item: Item) => Promise<Result>,
) {
  const results: Result[] = [];
  for (let from = 0; from < items.length; from += 8) {
    results.push(...(await Promise.all(items.slice(from, from + 8).map(work))));
  }
  return results;
}
