import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { pino } from "pino";
import { fail } from "@/bin/process.mjs";
import { readMigrations } from "@/lib/platform/database/migrate";
import { openDatabase } from "@/lib/platform/database/open";
import { packagePath } from "@/lib/platform/files/package-root";
import { sqlOfSchema } from "./schema-engine";

// `npm run db:migration`. It lives among the tests because it borrows their schema engine.

const git = (...args: string[]) =>
  execFileSync("git", args, { cwd: packagePath(), encoding: "utf8" });

const name = process.argv
  .slice(2)
  .join(" ")
  .toLowerCase()
  .match(/[a-z\d]+/g)
  ?.join("_");
if (!name) fail("Name the migration: npm run db:migration -- add trip notes");
if (git("status", "--porcelain", "prisma/migrations")) {
  fail("prisma/migrations has changes that are not committed. Commit or remove them first.");
}

// The schema as it was when the last migration was committed.
const commit = git("log", "-1", "--format=%H", "--", "prisma/migrations").trim();
const earlier = git("ls-tree", "-r", "--name-only", commit, "prisma")
  .split("\n")
  .filter((path) => path.endsWith(".prisma"))
  .map((path) => ({ path, content: git("show", `${commit}:./${path}`) }));

const database = await openDatabase({}, pino({ level: "silent" }));
const sql = await sqlOfSchema(database.pool, earlier).finally(database.close);
if (sql.includes("This is an empty migration")) fail("The schema needs no new migration.");

const number = Number.parseInt((await readMigrations()).at(-1).name, 10) + 1;
const folder = `prisma/migrations/${String(number).padStart(4, "0")}_${name}`;
mkdirSync(packagePath(folder));
writeFileSync(packagePath(folder, "migration.sql"), sql);
console.log(`Wrote ${folder}/migration.sql. Read it before you commit it.`);
