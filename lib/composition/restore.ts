import { doubtRestoredTrips } from "@/lib/booking/engine/restored";
import { type Loaded, loadBackup } from "@/lib/platform/backup/load";
import type { Backup } from "@/lib/platform/backup/read";
import type { Database } from "@/lib/platform/database/client";
import type { Migration } from "@/lib/platform/database/migrate";
import { sessionOfTransaction } from "@/lib/platform/database/session";
import { dropMailInHand } from "@/lib/platform/mail/restored";
import { timeOf } from "@/lib/platform/scopes";
import { skipRestoredHolds } from "@/lib/servicing/watch/restored";
import { HOUR_MS } from "@/lib/travel/time";

type Target = {
  /** Empty. */
  db: Database;
  migrations: Migration[];
  /** Where the sandbox's journals are written. */
  journalFolder: string;
  writeTimeoutMs: number;
};

const LONGEST_RESTORE_MS = 24 * HOUR_MS;

/** One transaction, so that no app can ever start on rows that still take themselves for current. */
export function restoreBackup(backup: Backup, target: Target): Promise<Loaded> {
  const { db, migrations, journalFolder, writeTimeoutMs } = target;
  return db.$transaction(
    async (tx) => {
      const session = sessionOfTransaction(tx);
      const loaded = await loadBackup(backup, { session, migrations, journalFolder });
      // Without statistics, each query below would read its whole table.
      await session.run("ANALYZE");
      // Else every world in an old backup would be deleted as idle.
      await tx.organization.updateMany({ data: { usedAt: new Date() } });
      for (const organization of await tx.organization.findMany()) {
        const [organizationId, now] = [organization.id, timeOf(organization).getTime()];
        await doubtRestoredTrips(tx, { organizationId, now, writeTimeoutMs });
        await skipRestoredHolds(tx, { organizationId, now, writeTimeoutMs });
      }
      await dropMailInHand(tx);
      return loaded;
    },
    { timeout: LONGEST_RESTORE_MS },
  );
}
