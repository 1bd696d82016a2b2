import { forgetIdleVisitors } from "@/lib/accounts/idle-visitors";
import { deleteAbandonedPassports } from "@/lib/booking/passports";
import type { OpenDatabase } from "@/lib/platform/database/open";
import { deleteIdleWorlds } from "@/lib/platform/idle-worlds";
import {
  adoptAbandonedWorkflows,
  deleteFinishedWorkflows,
  vacuum,
} from "@/lib/platform/maintenance";
import type { Runtime } from "@/lib/platform/runtime";
import type { Schedule } from "@/lib/platform/workflow-engine";
import { deleteOldSearches } from "@/lib/shopping/old-searches";
import { learnDuffelAccount } from "@/lib/suppliers/connect/learn-account";

/** What runs by the clock, each tick on one node of those that share the database. */
export function schedulesOf(runtime: Runtime, database: OpenDatabase): Schedule[] {
  const { db, settings, sweep } = runtime;
  return [
    { name: "sweep", cron: "*/5 * * * * *", run: () => sweep() },
    {
      name: "adopt",
      cron: "*/30 * * * * *",
      // A run that is merely slow is taken over too, which is harmless: commits check versions.
      run: () => adoptAbandonedWorkflows(new Date(Date.now() - settings.supplierWriteTimeoutMs)),
    },
    {
      name: "tidy",
      cron: "*/5 * * * *",
      async run() {
        await deleteFinishedWorkflows(new Date());
        if (database.isEmbedded) await vacuum(database.pool);
      },
    },
    { name: "account", cron: "2-59/5 * * * *", run: () => learnDuffelAccount(runtime) },
    {
      name: "forget",
      cron: "7-59/15 * * * *",
      async run() {
        await forgetIdleVisitors(db, new Date());
        await deleteAbandonedPassports(db, new Date());
        await deleteOldSearches(db, new Date());
        await deleteIdleWorlds(runtime, new Date());
      },
    },
  ];
}
