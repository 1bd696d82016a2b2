import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { type Lock, lockFolder } from "@/bin/lock.mjs";
import { launch } from "@/testing/process";
import { expectToCarryOn, RELEASES, returnToTimeOf, startOn } from "../fixtures/releases";
import { hasPostgres, startPostgres } from "../support/services";

const [release] = RELEASES;
const BACKUP = release.backup;
const cwd = mkdtempSync(join(tmpdir(), "holdfast-"));
const holdfast = (args: string[], env = {}) => launch(args, { cwd, env }).ended;
const everything = () => readdirSync(cwd, { recursive: true }).sort();

let lock: Lock;
beforeAll(async () => {
  for (const folder of ["busy", "full"])
    mkdirSync(join(cwd, folder, "database"), { recursive: true });
  writeFileSync(join(cwd, "notes.txt"), "Not a backup\n");
  writeFileSync(join(cwd, "half.gz"), readFileSync(BACKUP).subarray(0, -100));
  lock = await lockFolder(join(cwd, "busy"), "data", 0);
});
afterAll(() => {
  lock.release();
  rmSync(cwd, { recursive: true });
});

test("each refusal is one line that names its cause, and changes nothing", async () => {
  const before = everything();
  const refusals = [
    [["backup", "new.gz"], "There is no database in"],
    [["backup", "new.gz", "--data", "busy"], "is in use"],
    [["backup", "notes.txt", "--data", "full"], "it exists"],
    [["backup", "nowhere/new.gz", "--data", "full"], "there is no folder nowhere"],
    [["restore", "missing.gz"], "there is no such file"],
    [["restore", "notes.txt"], "it is not a Holdfast backup"],
    [["restore", "half.gz"], "it is cut short"],
    [["restore", BACKUP, "--revocations", "notes.txt"], "line 1 of notes.txt is not a revocation"],
    [["restore", BACKUP, "--data", "busy"], "is in use"],
    [["restore", BACKUP, "--data", "full"], "has a database already"],
  ];
  const endings = await Promise.all(refusals.map(([args]) => holdfast(args)));

  for (const [index, { code, stdout, stderr }] of endings.entries()) {
    const lines = stderr.split("\n").filter((line) => /^[^…✓]/.test(line));
    const line = expect.stringContaining(refusals[index][1]);
    expect({ code, stdout, lines }).toEqual({ code: 1, stdout: "", lines: [line] });
  }
  expect(everything()).toEqual(before);
  expect(readFileSync(join(cwd, "notes.txt"), "utf8")).toBe("Not a backup\n");
});

test.skipIf(!hasPostgres)(
  "an embedded database moves to PostgreSQL, which is backed up as it runs",
  async () => {
    const postgres = await startPostgres();
    onTestFinished(() => postgres.stop());
    const env = { DATABASE_URL: postgres.url, ...returnToTimeOf(release) };
    const restore = (file: string) => holdfast(["restore", file, "--data", "server"], env);

    expect(await restore("half.gz")).toMatchObject({ code: 1 });
    expect(await restore(BACKUP)).toMatchObject({ code: 0 });
    const app = await startOn(join(cwd, "server"), env);
    await expectToCarryOn(app, release, { isRestored: true });

    const held = await lockFolder(join(cwd, "server"), "data", 0);
    const backedUp = await holdfast(["backup", "server.gz", "--data", "server"], env);
    held.release();
    expect(backedUp.stdout).toMatch(/^Backed up [\d,]+ rows and 2 sandbox worlds to server.gz/);
    const { hash } = await app.db.auditEvent.findFirst({ orderBy: { at: "desc" } });
    expect(gunzipSync(readFileSync(join(cwd, "server.gz"))).toString()).toContain(hash);
    expect((await restore("server.gz")).stderr).toContain("is not empty");
  },
  400_000,
);
