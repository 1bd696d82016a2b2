import { join } from "node:path";
import { pino } from "pino";
import { z } from "zod";
import type { Invocation } from "@/bin/commands.mjs";
import { fail } from "@/bin/process.mjs";
import { emailSchema } from "@/lib/accounts/account-schema";
import { createAdmin } from "@/lib/accounts/create-admin";
import { personNameSchema } from "@/lib/accounts/person-name";
import { openDatabase } from "@/lib/platform/database/open";
import { defaultOrganizationIdOf } from "@/lib/platform/default-organization";
import { prepareDatabase } from "@/lib/platform/prepare-database";
import { claimDataFolder } from "./hosting";
import { loadSettings } from "./load-settings";
import { causeOf } from "./read-named-file";

const optionsSchema = z.object({ email: emailSchema, name: personNameSchema.optional() });

export async function run({ options }: Invocation): Promise<void> {
  const read = optionsSchema.safeParse(options);
  if (!read.success) {
    fail(read.error.issues.map(({ path, message }) => `--${path.join()}: ${message}`).join(" "));
  }
  const { databaseUrl: url, mode } = loadSettings();
  // A database server takes a second client. The embedded one would be corrupted by it.
  const folder = url ? undefined : join(await claimDataFolder(String(options.data)), "database");
  const database = await openDatabase({ url, folder }, pino({ level: "silent" })).catch((error) =>
    fail(`The database in ${folder} cannot be used: ${causeOf(error)}.`),
  );
  const problem = await prepareDatabase(database, { mode, folder });
  if (problem) fail(problem);
  const organizationId = defaultOrganizationIdOf(mode === "sandbox");
  const { password, isNew } = await createAdmin(database.db, { ...read.data, organizationId });
  await database.close();

  const note = isNew ? "" : " The account existed: its old password no longer works.";
  console.log(`${read.data.email} is an admin.${note}`);
  console.log(`Password: ${password}`);
  console.log("It is not shown again. Sign in at /sign-in, and change it at /account.");
}
