import { createHash } from "node:crypto";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { PassThrough, Readable } from "node:stream";
import { buffer } from "node:stream/consumers";
import { gunzipSync, gzipSync } from "node:zlib";
import { pino } from "pino";
import { afterAll, beforeAll, expect, test } from "vitest";
import { restoreBackup } from "@/lib/composition/restore";
import { tablesOf } from "@/lib/platform/backup/catalog";
import { writeBackup } from "@/lib/platform/backup/dump";
import { checkMigrations } from "@/lib/platform/backup/load";
import { openBackup } from "@/lib/platform/backup/read";
import { migrate, readMigrations } from "@/lib/platform/database/migrate";
import { type OpenDatabase, openDatabase } from "@/lib/platform/database/open";
import { sessionOfTransaction } from "@/lib/platform/database/session";

const AWKWARD = `Zoë's "東京" \\N {a,b} NULL\r\n\t\u2028🙂`;
const SECRETS = [
  { name: "awkward", value: AWKWARD },
  { name: "empty", value: "" },
  // More than one batch, in each direction.
  ...Array.from({ length: 450 }, (_, n) => ({ name: `n${1000 + n}`, value: "x".repeat(3_000) })),
];

const folder = mkdtempSync(join(tmpdir(), "holdfast-"));
let database: OpenDatabase;
let file: Buffer;
let text: string;

const empty = () => database.pool.query("DROP SCHEMA public CASCADE; CREATE SCHEMA public");

beforeAll(async () => {
  database = await openDatabase({}, pino({ level: "silent" }));
  await migrate(database.pool);
  await database.db.installationSecret.createMany({ data: SECRETS });
  await database.pool.query(`SELECT setval('"Trip_serial_seq"', 41);
    CREATE TABLE guests AS SELECT 1 AS id`);
  await database.pool.query(`SET session_replication_role = replica;
    INSERT INTO "Passport" VALUES ('chat', 'holder', 'K79314625', 'GB', '2031-01-31');
    RESET session_replication_role`);
  mkdirSync(join(folder, "in"));
  writeFileSync(join(folder, "in/world.jsonl"), "one\ntwo\nhalf a li");
  const outlet = new PassThrough();
  const source = { pool: database.pool, journalFolder: join(folder, "in") };
  [file] = await Promise.all([buffer(outlet), writeBackup(source, outlet)]);
  text = gunzipSync(file).toString();
  await empty();
});
afterAll(async () => {
  await database.close();
  rmSync(folder, { recursive: true });
});

async function read(bytes: Buffer | string) {
  const backup = await openBackup(Readable.from([Buffer.from(bytes)], { objectMode: false }));
  checkMigrations(backup.header, await readMigrations());
  const digest = createHash("sha256");
  for await (const record of backup.records) digest.update(JSON.stringify(record));
  return digest.digest("hex");
}

async function restore(bytes: Buffer | string, later = []) {
  const journalFolder = mkdtempSync(join(folder, "out-"));
  const migrations = [...(await readMigrations()), ...later];
  const backup = await openBackup(Readable.from([Buffer.from(bytes)], { objectMode: false }));
  const target = { db: database.db, migrations, journalFolder, writeTimeoutMs: 1 };
  return { ...(await restoreBackup(backup, target)), journalFolder };
}

test("a backup holds no passport", () => {
  expect(text).toContain('"table":"Passport"');
  expect(text).not.toContain("K79314625");
});

test.each([
  ["unpacked", () => text],
  ["with Windows line ends and a byte order mark", () => `\ufeff${text.replaceAll("\n", "\r\n")}`],
  ["without its last line end", () => text.trimEnd()],
  ["padded, as on a tape", () => Buffer.concat([file, Buffer.alloc(512)])],
])("a backup reads the same %s", async (_how, saved) => {
  expect(await read(saved())).toBe(await read(file));
});

test.each([
  ["no bytes", () => "", /is empty/],
  ["another program's", () => gzipSync("-- PostgreSQL database dump\n"), /not a Holdfast backup/],
  ["half a download", () => file.subarray(0, file.length / 2), /cut short/],
  ["all but its last byte", () => file.subarray(0, -1), /cut short/],
  ["all but its last line", () => text.slice(0, text.lastIndexOf("{")), /cut short/],
  ["a wrong checksum", () => file.with(-6, file.at(-6) ^ 1), /damaged/],
  ["an edited value", () => text.replace("Zoë", "Zoe"), /damaged/],
  ["two backups in one", () => Buffer.concat([file, file]), /damaged/],
  ["a journal with a path", () => text.replaceAll("world.jsonl", "../w.jsonl"), /damaged/],
  ["a later format", () => text.replace('"version":1', '"version":2'), /newer Holdfast/],
  ["a later migration", () => text.replace("0001_tables", "9999_later"), /newer.*9999_later/],
  ["a rewritten migration", () => text.replace(/"checksum":"/, "$&0"), /another version/],
])("%s is refused", async (_what, saved, cause) => {
  await expect(read(saved())).rejects.toThrow(cause);
});

test("a failed restore leaves nothing, and a whole one is migrated to the present", async () => {
  const { db, pool } = database;
  await expect(restore(text.replace("Zoë", "Zoe"))).rejects.toThrow(/damaged/);
  expect(await tablesOf(sessionOfTransaction(db))).toEqual([]);

  const sql = `ALTER TABLE "InstallationSecret" ADD size int;
    UPDATE "InstallationSecret" SET size = length(value)`;
  const { journalFolder, ...loaded } = await restore(file, [{ name: "9999", checksum: "", sql }]);

  expect(loaded).toMatchObject({ rows: SECRETS.length, skippedTables: ["guests"] });
  expect(await db.installationSecret.findMany({ orderBy: { name: "asc" } })).toEqual(SECRETS);
  const { rows } = await pool.query(
    `SELECT max(size) AS size, nextval('"Trip_serial_seq"')::int AS serial FROM "InstallationSecret"`,
  );
  expect(rows).toEqual([{ size: 3_000, serial: 42 }]);
  expect(readFileSync(join(journalFolder, "world.jsonl"), "utf8")).toBe("one\ntwo\n");

  await expect(restore(file)).rejects.toThrow(/not empty/);
  // The keys and the triggers are back in force.
  await expect(pool.query(`UPDATE "AuditEvent" SET hash = ''`)).rejects.toThrow(/append-only/);
  const orphan = { id: "chain", organizationId: "nobody", length: 0, headHash: "" };
  await expect(db.auditChain.create({ data: orphan })).rejects.toMatchObject({ code: "P2003" });
});
