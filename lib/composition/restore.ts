import { endRestoredAccess } from "@/lib/accounts/restored";
import { doubtRestoredTrips, expectLostBookings } from "@/lib/booking/engine/restored";
import { type Loaded, loadBackup } from "@/lib/platform/backup/load";
import type { Backup } from "@/lib/platform/backup/read";
import type { Database } from "@/lib/platform/database/client";
import type { Migration } from "@/lib/platform/database/migrate";
import { sessionOfTransaction } from "@/lib/platform/database/session";
import { dropMailInHand } from "@/lib/platform/mail/restored";
import type { Revocation } from "@/lib/platform/revocations";
import { timeOf } from "@/lib/platform/scopes";
import { replayErasures } from "@/lib/privacy/erase";
import { skipRestoredHolds } from "@/lib/servicing/watch/restored";
import { HOUR_MS } from "@/lib/travel/time";

type Target = {
  /** Empty. */
  db: Database;
  migrations: Migration[];
  /** Where the sandbox's journals are written. */
  journalFolder: string;
  writeTimeoutMs: number;
  revocations?: Revocation[];
};

/** How many people were erased again, and how many of the staff await approval. */
type Restored = Loaded & { erased: number; unapproved: number };

const LONGEST_RESTORE_MS = 24 * HOUR_MS;

/** One transaction, so that no app can ever start on rows that still take themselves for current. */
export function restoreBackup(backup: Backup, target: Target): Promise<Restored> {
  const { db, migrations, journalFolder, writeTimeoutMs, revocations = [] } = target;
  return db.$transaction(
    async (tx) => {
      const session = sessionOfTransaction(tx);
      const loaded = await loadBackup(backup, { session, migrations, journalFolder });
      // Without statistics, each query below would read its whole table.
      await session.run("ANALYZE");
      const erased = await replayErasures(tx, revocations);
      const later = revocations.filter(({ at }) => at >= backup.header.createdAt);
      const unapproved = await endRestoredAccess(tx, later);
      // Else every world in an old backup would be deleted as idle.
      await tx.organization.updateMany({ data: { usedAt: new Date() } });
      for (const organization of await tx.organization.findMany()) {
        const [organizationId, now] = [organization.id, timeOf(organization).getTime()];
        const restoration = { organizationId, now, writeTimeoutMs };
        await doubtRestoredTrips(tx, restoration);
        await skipRestoredHolds(tx, restoration);
        const backedUpAt = Date.parse(backup.header.createdAt) + Number(organization.clockOffsetMs);
        await expectLostBookings(tx, restoration, new Date(backedUpAt));
      }
      await dropMailInHand(tx);
      return { ...loaded, erased, unapproved };
    },
    { timeout: LONGEST_RESTORE_MS },
  );
}
