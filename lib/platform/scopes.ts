import { isDeepStrictEqual } from "node:util";
import { LRUCache } from "lru-cache";
import { cacheWithin } from "./cache";
import type { Credentials } from "./credentials";
import type { Organization } from "./database/generated/client";
import { duffelAccountSchema } from "./duffel-account";
import { createOnce } from "./once";
import type { Scope } from "./scope";
import { sellingCurrencyOf } from "./settings";
import { credentialsInSandbox } from "./world-credentials";

type Shared = Pick<Scope, "settings" | "db" | "log" | "signals" | "workflows" | "cache">;
type Kept = { scope: Scope; time: { offsetMs: number }; unsubscribe(): void };

const MOST_SCOPES_KEPT = 2_000;
const ORGANIZATION_ID = /^[\w-]{1,64}$/;

/** An organization's time by its row, for a transaction, in which no scope can be found. */
export function timeOf({ clockOffsetMs }: Pick<Organization, "clockOffsetMs">): Date {
  return new Date(Date.now() + Number(clockOffsetMs));
}

function accountOf(row: Organization): Scope["duffelAccount"] {
  return row.duffelAccount === null ? undefined : duffelAccountSchema.parse(row.duffelAccount);
}

/** The signal on which every node lets go of what it keeps for an organization. */
export function deletionTopicOf(organizationId: string): string {
  return `deleted:${organizationId}`;
}

/**
 * Finds an organization's scope. The scope is kept, with its tokens and clients, but the row is
 * read each time, since another node may have moved the clock.
 */
export function createScopeFinder(
  shared: Shared,
  sandboxUrl: string | undefined,
): (organizationId: string) => Promise<Scope | null> {
  const kept = new LRUCache<string, Kept>({
    max: MOST_SCOPES_KEPT,
    dispose: ({ unsubscribe }) => unsubscribe(),
  });

  /** A world has no credentials in live mode, nor a live organization in the sandbox. */
  function credentialsOf({ worldCredentials }: Organization): Credentials | undefined {
    if (worldCredentials === null) return shared.settings.liveCredentials;
    return sandboxUrl ? credentialsInSandbox(sandboxUrl, worldCredentials) : undefined;
  }

  function create(row: Organization): Kept | undefined {
    const credentials = credentialsOf(row);
    if (!credentials) return undefined;
    const time = { offsetMs: Number(row.clockOffsetMs) };
    const duffelAccount = accountOf(row);
    const scope: Scope = {
      ...shared,
      organizationId: row.id,
      currency: sellingCurrencyOf(shared.settings, duffelAccount),
      duffelAccount,
      credentials,
      clock: { now: () => new Date(Date.now() + time.offsetMs), offsetMs: () => time.offsetMs },
      cache: cacheWithin(shared.cache, row.id),
      log: shared.log.child({ organizationId: row.id }),
      once: createOnce(),
    };
    const unsubscribe = shared.signals.subscribe(deletionTopicOf(row.id), () =>
      kept.delete(row.id),
    );
    return { scope, time, unsubscribe };
  }

  return async (id) => {
    if (!ORGANIZATION_ID.test(id)) return null;
    const row = await shared.db.organization.findUnique({ where: { id } });
    if (!row) return null;
    const known = kept.get(id);
    // A scope's suppliers and currency follow from the account, so a change of it takes a new one.
    const isCurrent = known && isDeepStrictEqual(known.scope.duffelAccount, accountOf(row));
    const found = isCurrent ? known : create(row);
    if (!found) return null;
    kept.set(id, found);
    // Two reads can answer out of order, and a clock never runs backwards.
    found.time.offsetMs = Math.max(found.time.offsetMs, Number(row.clockOffsetMs));
    return found.scope;
  };
}
