import { type DeskStatus, deskStatusesOf } from "@/lib/cases/desk-status";
import type { Database } from "@/lib/platform/database/client";
import type { Scope } from "@/lib/platform/scope";

// Some changes send no signal: a place in the queue, an agent's desk closing, another node's signal
// that was lost. One poll looks for them on behalf of every watcher in the process.

const POLL_EVERY_MS = 5_000;

export type Poll = {
  /** By `performance.now()`. */
  startedAt: number;
  /** Differs whenever the conversation's own rows do. Absent if they could not be read. */
  stamp?: string;
  /** Set where the conversation has an open case. */
  handoff?: DeskStatus | null;
};

type Watcher = { scope: Scope; id: string; onPoll(poll: Poll): void };
type Stamp = { id: string; stamp: string; hasCase: boolean };

const watchersOf = new WeakMap<Database, Set<Watcher>>();

/** Gives the function that ends the polling. */
export function pollConversation(watcher: Watcher): () => void {
  const { db } = watcher.scope;
  const watchers = watchersOf.get(db) ?? startPolling(db);
  watchers.add(watcher);
  return () => void watchers.delete(watcher);
}

function startPolling(db: Database): Set<Watcher> {
  const watchers = new Set<Watcher>();
  watchersOf.set(db, watchers);
  const timer = setTimeout(async () => {
    if (watchers.size === 0) return void watchersOf.delete(db);
    await pollAll(db, [...watchers]);
    timer.refresh();
  }, POLL_EVERY_MS).unref();
  return watchers;
}

async function pollAll(db: Database, watchers: Watcher[]): Promise<void> {
  const startedAt = performance.now();
  try {
    const stamps = new Map((await stampsOf(db, watchers)).map((row) => [row.id, row]));
    const handoffs = await handoffsOf(watchers.filter(({ id }) => stamps.get(id)?.hasCase));
    for (const { scope, id, onPoll } of watchers) {
      const row = stamps.get(id);
      const stamp = row && `${row.stamp} ${scope.clock.offsetMs()}`;
      onPoll({ startedAt, stamp, handoff: handoffs.get(id) });
    }
  } catch (error) {
    watchers[0]?.scope.log.warn({ err: error }, "Open conversations could not be polled");
    for (const { onPoll } of watchers) onPoll({ startedAt });
  }
}

function stampsOf(db: Database, watchers: Watcher[]): Promise<Stamp[]> {
  const ids = [...new Set(watchers.map(({ id }) => id))];
  return db.$queryRaw`
    SELECT c.id, open.cases IS NOT NULL AS "hasCase", json_build_array(
      c.version, c."lastSeq", c."userId", open.cases,
      (SELECT sum(version) FROM "Trip" WHERE "conversationId" = c.id),
      (SELECT id FROM "Quote" WHERE "openIn" = c.id),
      (SELECT array_agg(status ORDER BY id) FROM "PolicyException" WHERE "conversationId" = c.id),
      (SELECT max(number) FROM "PolicyRevision" WHERE "organizationId" = c."organizationId"),
      (SELECT "isApproved" FROM "Membership" WHERE "userId" = c."userId")
    )::text AS stamp
    FROM "Conversation" c, LATERAL (
      SELECT array_agg(concat(serial, "ownerId", "isJoined") ORDER BY serial) AS cases
      FROM "Case" WHERE "conversationId" = c.id AND "closedAt" IS NULL
    ) open
    WHERE c.id = ANY(${ids})`;
}

async function handoffsOf(watchers: Watcher[]): Promise<Map<string, DeskStatus | null>> {
  const idsIn = new Map(watchers.map(({ scope }): [Scope, string[]] => [scope, []]));
  for (const { scope, id } of watchers) idsIn.get(scope)?.push(id);
  const handoffs = [];
  for (const [scope, ids] of idsIn) handoffs.push(...(await deskStatusesOf(scope, ids)));
  return new Map(handoffs);
}
