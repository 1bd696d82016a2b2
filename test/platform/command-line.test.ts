import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, utimesSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, beforeEach, expect, onTestFinished, test } from "vitest";
import { COMMANDS } from "@/bin/commands.mjs";
import { fingerprint } from "@/bin/fingerprint.mjs";
import { packagePath } from "@/lib/platform/files/package-root";
import { launch } from "@/testing/process";

let cwd: string;
beforeEach(() => {
  cwd = mkdtempSync(join(tmpdir(), "holdfast-"));
});
afterEach(() => rmSync(cwd, { recursive: true, force: true }));

function start(args, env = {}) {
  const running = launch(args, { cwd, env });
  onTestFinished(async () => void (await running.end("SIGKILL")));
  return running;
}

/** The one line that a refused command prints, besides any stages. */
async function refusalOf(args, env = {}) {
  const { code, stdout, stderr } = await start(args, env).ended;
  const lines = stderr.split("\n").filter((line) => line && !/^[…✓] /.test(line));
  expect({ code, stdout, lines }).toEqual({ code: 1, stdout: "", lines: [expect.any(String)] });
  return lines[0];
}

test.each(Object.keys(COMMANDS))("%s has help, which builds nothing", async (name) => {
  const { code, stdout, stderr } = await start([...name.split(" "), "--help"]).ended;
  expect({ code, stderr }).toEqual({ code: 0, stderr: "" });
  expect(stdout).toContain(`Usage: holdfast ${name}`);
});

test.each([
  [["strat"], /"strat" is no command.*start/],
  [["start", "--prot", "1"], /no option --prot/],
  [["start", "--port"], /--port needs a value/],
  [["start", "--data", "--port", "1"], /--data needs a value/],
  [["start", "--port", "65536"], /--port must be a number/],
  [["start", "3000"], /"3000" was not expected/],
  [["audit", "verify"], /Name the file/],
  [["audit", "verify", "absent.json"], /absent.json: there is no such file/],
  [["policy", "check", "."], /it is a folder/],
])("%j is refused in one line", async (args, cause) => {
  expect(await refusalOf(args)).toMatch(cause);
});

test("a bad setting is one line, and the environment outranks .env however it was saved", async () => {
  const saved = "\ufeffHOLDFAST_LOG_LEVEL=loud\r\n# a note\r\nexport HOLDFAST_MODE='either'\r\n";
  writeFileSync(join(cwd, ".env"), Buffer.from(saved, "utf16le"));
  const line = await refusalOf(["start", "--port", "0"], { HOLDFAST_MODE: "sandbox" });
  expect(line).toMatch(/^holdfast: HOLDFAST_LOG_LEVEL must be one of [^;]+$/);
});

test.each(["start", "sandbox"])("%s on a busy port is one line", async (command) => {
  const other = createServer().listen(0, "127.0.0.1");
  onTestFinished(() => void other.close());
  await once(other, "listening");
  const { port } = other.address();
  expect(await refusalOf([command, "--port", `${port}`])).toContain(
    `Port ${port} is already in use`,
  );
});

test("a file in place of the data folder is one line", async () => {
  writeFileSync(join(cwd, "data"), "");
  expect(await refusalOf(["start", "--port", "0", "--data", "data"])).toContain("it is a file");
});

test("a data folder has one owner, by whatever path, until that owner is killed", async () => {
  const owner = start(["sandbox", "--data", "data"]);
  expect((await fetch(`${await owner.address()}/health`)).status).toBe(200);
  symlinkSync(join(cwd, "data"), join(cwd, "link"));
  expect(await refusalOf(["start", "--port", "0", "--data", "link"])).toContain("is in use");

  owner.child.kill("SIGKILL");
  expect(await start(["sandbox", "--data", "data"]).address()).toMatch(/^http:/);
});

test("policy check prints the rules, or the field at fault", async () => {
  const good = await start(["policy", "check", packagePath("lib/policy/files/corporate.json")])
    .ended;
  expect(good).toMatchObject({ code: 0, stdout: expect.stringContaining("$350") });

  writeFileSync(join(cwd, "bad.yaml"), "flights: 7\n");
  const bad = await start(["policy", "check", "bad.yaml"]).ended;
  expect(bad).toMatchObject({ code: 1, stderr: expect.stringContaining("flights: ") });
});

test("parse answers on stdout alone, with no database to hand", async () => {
  const parser = start(["parse"], { DATABASE_URL: "postgresql://127.0.0.1:9/none" });
  const turns = [{ role: "user", text: "Fly from Boston to Denver tomorrow" }];
  parser.child.stdin.end(
    `${JSON.stringify({ id: "a", lang: "en", today: "2027-03-01", turns })}\n`,
  );
  const { code, stdout } = await parser.ended;
  expect(code).toBe(0);
  expect(JSON.parse(stdout)).toMatchObject({ id: "a", request: { flight: { to: "DEN" } } });
});

test("sources count as changed by their names and contents, not their times or tests", () => {
  const [source, current] = [join(cwd, "lib/a.ts"), () => fingerprint(cwd, ["lib", "absent"])];
  mkdirSync(join(cwd, "lib"));
  writeFileSync(source, "one");
  const before = current();

  utimesSync(source, 1, 1);
  writeFileSync(join(cwd, "lib/a.test.ts"), "a test");
  expect(current()).toBe(before);

  writeFileSync(source, "two");
  utimesSync(source, 1, 1);
  expect(current()).not.toBe(before);
});
