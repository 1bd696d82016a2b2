import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pino } from "pino";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { migrate } from "@/lib/platform/database/migrate";
import { type OpenDatabase, openDatabase } from "@/lib/platform/database/open";
import { packagePath } from "@/lib/platform/files/package-root";
import { vacuum } from "@/lib/platform/maintenance";
import { installationSecret } from "@/lib/platform/secrets";
import { sqlOfSchema } from "./schema-engine";

let database: OpenDatabase;
beforeAll(async () => {
  database = await openDatabase({}, pino({ level: "silent" }));
  await migrate(database.pool);
});
afterAll(() => database.close());

/** A copy of the migrations, with these added or replaced. */
function migrationsWith(sqlByName) {
  const folder = mkdtempSync(join(tmpdir(), "holdfast-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  cpSync(packagePath("prisma/migrations"), folder, { recursive: true });
  for (const [name, sql] of Object.entries(sqlByName)) {
    mkdirSync(join(folder, name), { recursive: true });
    writeFileSync(join(folder, name, "migration.sql"), sql);
  }
  return folder;
}

/** A line for each column, index and constraint in a namespace. */
async function shapeOf(namespace) {
  const { rows } = await database.pool.query(
    `SELECT concat_ws(' ', table_name, column_name, udt_name, datetime_precision, is_nullable,
       column_default) AS line FROM information_schema.columns WHERE table_schema = $1
     UNION SELECT indexdef FROM pg_indexes WHERE schemaname = $1
     UNION SELECT conname || pg_get_constraintdef(oid) FROM pg_constraint
       WHERE connamespace = to_regnamespace($1::text)`,
    [namespace],
  );
  const lines = rows.map(({ line }) => line.replaceAll(`${namespace}.`, ""));
  return lines.filter((line) => !line.includes("_prisma_migrations")).sort();
}

test("the migrations make just what the schema describes", async () => {
  const sql = await sqlOfSchema(database.pool);
  await database.pool.query(`CREATE SCHEMA described; SET LOCAL search_path = described; ${sql}`);
  const described = await shapeOf("described");

  expect(described).toContain("AuditEvent hash text NO");
  expect(await shapeOf("public")).toEqual(described);
});

test("migrating again changes nothing", async () => {
  expect(await migrate(database.pool)).toEqual({ kind: "current", applied: [] });
});

test("when one migration fails, none is applied", async () => {
  const folder = migrationsWith({ 9998: "CREATE TABLE half (id int)", 9999: "NOT SQL" });
  await expect(migrate(database.pool, folder)).rejects.toThrow(/syntax/);
  expect((await database.pool.query("SELECT to_regclass('half') AS t")).rows).toEqual([
    { t: null },
  ]);
});

test("a database made by other migrations is left alone", async () => {
  const folder = migrationsWith({ "0001_tables": "SELECT 1" });
  expect(await migrate(database.pool, folder)).toEqual({
    kind: "diverged",
    migration: "0001_tables",
  });
});

test("the one connection outlives any number of duplicate keys", async () => {
  const { db, pool } = database;
  await db.organization.create({ data: { id: "taken" } });
  for (let round = 0; round < 20; round++) {
    const viaPool = pool.query(`INSERT INTO "Organization" (id) VALUES ($1)`, ["taken"]);
    await expect(viaPool).rejects.toMatchObject({ code: "23505" });
    const viaPrisma = db.$transaction((tx) => tx.organization.create({ data: { id: "taken" } }));
    await expect(viaPrisma).rejects.toMatchObject({ code: "P2002" });
  }
  expect(await db.organization.count()).toBe(1);
});

test("all who race for a secret get the same one", async () => {
  const racers = ["a", "b", "c"].map((value) =>
    installationSecret(database.db, "key", () => value),
  );
  expect(new Set(await Promise.all(racers)).size).toBe(1);
});

test("vacuuming gives the planner its statistics", async () => {
  await database.pool.query("CREATE TABLE counted AS SELECT generate_series(1, 500)");
  await vacuum(database.pool);
  const { rows } = await database.pool.query(
    "SELECT reltuples FROM pg_class WHERE relname = 'counted'",
  );
  expect(rows).toEqual([{ reltuples: 500 }]);
});

test("queries sent at once on a connection take turns, with no warning from the driver", async () => {
  const warnings = [];
  const record = (warning) => warnings.push(warning.message);
  process.on("warning", record);
  onTestFinished(() => void process.off("warning", record));

  const client = await database.pool.connect();
  const answers = await Promise.all([1, 2, 3].map((n) => client.query(`SELECT ${n} AS n`)));
  client.release();

  expect(answers.map(({ rows }) => rows[0].n)).toEqual([1, 2, 3]);
  expect(warnings).toEqual([]);
});
