import type { Database } from "./database/client";

/** A secret made on first use and kept. Of two nodes that race, both get the winner's. */
export async function installationSecret(
  db: Database,
  name: string,
  generate: () => string,
): Promise<string> {
  const stored = await db.installationSecret.findUnique({ where: { name } });
  if (stored) return stored.value;
  await db.installationSecret.createMany({
    data: { name, value: generate() },
    skipDuplicates: true,
  });
  return (await db.installationSecret.findUniqueOrThrow({ where: { name } })).value;
}
