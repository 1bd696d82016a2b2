import { judge } from "@/lab/judge/judge";
import { casesOf, Witness } from "@/lab/simulation/witness";
import { verifyAuditFile } from "@/lib/audit/verify";
import type { Database } from "@/lib/platform/database/client";
import type { TestServer } from "@/testing/server";
import type { Conversation } from "@/testing/visitor";
import { DAY_MINUTES, reviewedIn, type Wish } from "../booking/bookings";
import type { TestApp } from "../support/app";

export type WatchedTrip = Awaited<ReturnType<typeof watchedTrip>>;

/** A trip that awaits Confirm in a world of its own, to be judged as the simulation's are. */
export async function watchedTrip(host: TestApp | TestServer, wish: Wish = {}) {
  let conversation: Conversation;
  const converse = async (start) => {
    conversation = await host.visitor().converse(start);
    return new Witness(conversation);
  };
  const { world, chat, quote, confirm } = await reviewedIn(
    { ...host, visitor: () => ({ converse }) },
    wish,
  );
  return {
    world,
    chat,
    conversation,
    quote,
    confirm,
    /** Lets every wait run out. The verdict comes later, as it needs the app's database. */
    async calm() {
      await world.faults([]);
      await world.advanceClock(2 * DAY_MINUTES);
      const testimony = await chat.testimony(world);
      const audit = verifyAuditFile(Buffer.from(JSON.stringify(await conversation.audit())));
      return async (db: Database) => {
        const { ending, violations } = judge({ ...testimony, cases: await casesOf(db, chat.id) });
        return { ending, violations, audit: audit.kind };
      };
    },
  };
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
