import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import { BROWSER_LAUNCH } from "@/bin/chromium.mjs";
import { packagePath } from "@/lib/platform/files/package-root";
import { bookFirstOptions, WORK_TRIP } from "@/testing/book-trip";
import { Visitor } from "@/testing/visitor";
import { createWorld } from "@/testing/world";
import { IS_FULL_RUN } from "../booking/bookings";

const PATIENCE_MS = 1_800_000;
vi.setConfig({ testTimeout: PATIENCE_MS, hookTimeout: PATIENCE_MS });

// A stranger's shell knows nothing of this checkout, or of the npm script that runs these tests.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(HOLDFAST_|npm_(?!config_)|npm_config_local_prefix|NODE_ENV|VITEST)/.test(name),
  ),
);
const run = (cwd: string, command: string, ...args: string[]) =>
  promisify(execFile)(command, args, { cwd, env, maxBuffer: Number.POSITIVE_INFINITY });

const readProjectFile = (path: string) => readFileSync(packagePath(path), "utf8");
const { name, version, devDependencies } = JSON.parse(readProjectFile("package.json"));
const [, firstJourney] = /```ts\n(.*?)```/s.exec(readProjectFile("docs/testing.md"));

async function tarball(folder: string) {
  await run(packagePath(), "npm", "pack", "--pack-destination", folder);
  return join(folder, `${name}-${version}.tgz`);
}

/** What is committed, which npm clones and builds. */
const gitUrl = async () => `git+${pathToFileURL(packagePath())}`;

describe.each(IS_FULL_RUN ? [tarball, gitUrl] : [tarball])("installed from a $name", (source) => {
  const folder = mkdtempSync(join(tmpdir(), "holdfast-user-"));
  const write = (file: string, text: string) => writeFileSync(join(folder, file), text);

  beforeAll(async () => {
    write("package.json", "{}");
    const playwright = `@playwright/test@${devDependencies["@playwright/test"]}`;
    const flags = ["--no-audit", "--no-fund", "--prefer-offline"];
    await run(folder, "npm", "install", ...flags, await source(folder), playwright);
  });
  afterAll(() => rmSync(folder, { recursive: true, force: true }));

  test("npx holdfast start builds nothing, books a trip, and ends with npx", async () => {
    const args = ["--no-install", "holdfast", "start", "--port", "0"];
    const server = spawn("npx", args, { cwd: folder, env, detached: true });
    let printed = "";
    for (const stream of [server.stdout, server.stderr]) {
      stream.on("data", (text) => (printed += text));
    }
    const ended = once(server, "close");
    try {
      await vi.waitFor(() => expect(printed).toMatch(/ready at|holdfast: |Error/), 120_000);
      expect(printed).not.toMatch(/Building|Installing|holdfast: |Error/);
      const [, url] = /ready at (\S+)/.exec(printed);
      const world = await createWorld(url, { now: "2027-03-10T15:00:00Z", suppliers: ["sabre"] });
      await bookFirstOptions(await new Visitor(url).converse({ world }), WORK_TRIP);
      expect(await world.states()).toEqual(expect.arrayContaining(["flight ticketed"]));

      server.kill("SIGTERM");
      await vi.waitFor(() => expect(fetch(`${url}/api/health/live`)).rejects.toThrow(), 60_000);
    } finally {
      if (server.stdout.readable) process.kill(-server.pid, "SIGINT");
      await ended;
    }
  });

  test("the documented journey passes, and one that fails leaves its evidence", async () => {
    const config = { timeout: 120_000, reporter: "json", use: { launchOptions: BROWSER_LAUNCH } };
    write("playwright.config.mjs", `export default ${JSON.stringify(config)};`);
    write(
      "journey.spec.ts",
      `${firstJourney}
      test("is wrong on purpose", async ({ startBooked }) => {
        const { world } = await startBooked({ suppliers: ["sabre"] });
        await expect.configure({ timeout: 100 })(world).toHoldNothing();
      });`,
    );
    const { stdout } = await run(folder, "npx", "playwright", "test").catch((failure) => failure);

    const { suites, errors } = JSON.parse(stdout);
    expect(errors).toEqual([]);
    const [passed, failed] = suites[0].specs.map(({ tests }) => tests[0].results[0]);
    expect(passed).toMatchObject({ status: "passed", errors: [] });
    expect(failed.error.message).toMatch(/flight \w+ ticketed/);
    expect(failed.attachments.map((file) => file.name.split("-")[0])).toEqual(
      expect.arrayContaining(["seed", "ledger", "audit", "trace"]),
    );
  });

  test("the kit's types catch a wrong fault", async () => {
    const typed = (effect: string) =>
      `import type { Fault, View } from "holdfast/testing";
       export const fault: Fault = { on: "hotel.book", do: "${effect}" };
       export const stage = (view: View): string => view.stage;`;
    write("right.mts", typed("sold_out"));
    write("wrong.mts", typed("on_fire"));
    const flags = ["--noEmit", "--strict", "--skipLibCheck", "--module", "nodenext"];
    const checked = run(folder, "npx", "tsc", ...flags, "right.mts", "wrong.mts");
    const { stdout } = await checked.catch((failure) => failure);
    expect(stdout.match(/^\S+\.mts/gm)).toEqual(["wrong.mts"]);
  });
});
