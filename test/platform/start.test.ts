import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { connect, createServer } from "node:net";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { findOnPath } from "@/bin/debian.mjs";
import { verifyAuditFile } from "@/lib/audit/verify";
import { packagePath } from "@/lib/platform/files/package-root";
import { freePort } from "@/test/support/services";
import { launch } from "@/testing/process";
import { startTestServer, type TestServer } from "@/testing/server";

const BUILD_TIMEOUT_MS = 600_000;

let server: TestServer;
beforeAll(async () => {
  server = await startTestServer();
}, BUILD_TIMEOUT_MS);
afterAll(() => server.stop());

test("the address is all that goes to stdout, and each stage is timed on stderr", async () => {
  const { stdout, stderr } = server.output();
  expect(stdout).toMatch(/^Holdfast is ready at \S+ .*\n$/);
  expect(stderr).toMatch(/✓ Opening and migrating the database \(\d+\.\d s\)/);
  expect((await fetch(server.url)).headers.get("content-type")).toContain("text/html");
});

test("a second start on the folder is refused, and the first is unharmed", async () => {
  const second = await launch(["start", "--port", "0", "--data", server.dataDir]).ended;
  expect(second).toMatchObject({ code: 1, stderr: expect.stringContaining("is in use") });
  expect((await server.visitor().json("/api/health")).status).toBe("ok");
});

test("after SIGKILL, a start builds nothing and has every guest, world, clock and key", async () => {
  const world = await server.world({ now: "2031-03-01T09:00:00Z" });
  const { clockOffsetMs } = await world.advanceClock(90);
  const chat = await server.visitor().converse({ world });
  const [view, audit] = [await chat.view(), await chat.audit()];

  await server.restart("SIGKILL");

  expect(server.output().stderr).not.toMatch(/Building|Installing|Generating/);
  expect(await chat.view()).toEqual(view);
  expect(await chat.audit()).toEqual(audit);
  expect(verifyAuditFile(Buffer.from(JSON.stringify(audit))).kind).toBe("whole");
  expect(await world.advanceClock(0)).toMatchObject({ clockOffsetMs });
});

test.skipIf(!findOnPath("prlimit"))(
  "a database that can write no more ends it in one line, and loses nothing",
  async () => {
    const chat = await server.visitor().converse();
    const view = await chat.view();
    // A file size limit fails writes as a full disk does, and needs no privilege.
    execFileSync("prlimit", ["--pid", String(server.pid()), "--fsize=1024:"]);
    await expect(chat.say("hello")).rejects.toThrow();
    await expect.poll(() => server.output().stderr, { timeout: 60_000 }).toMatch(/^holdfast: /m);
    const { code, stderr } = await server.end("SIGTERM");
    expect(code).toBe(1);
    expect(stderr).toMatch(/^holdfast: The database in .* has stopped: could not write/m);

    await server.restart();
    expect(await chat.view()).toEqual(view);
  },
);

test("Ctrl-C ends it cleanly and frees its port", async () => {
  expect((await server.end("SIGINT")).code).toBe(0);
  const refused = once(connect(Number(new URL(server.url).port), "127.0.0.1"), "connect");
  await expect(refused).rejects.toMatchObject({ code: "ECONNREFUSED" });
});

test.each([
  ["DATABASE_URL", "postgresql://user:hunter2@127.0.0.1", /DATABASE_URL cannot be used/],
  ["SANDBOX_URL", "http://127.0.0.1", /No sandbox answers at/],
])("a %s at which nothing listens ends in one clear line", async (name, address, cause) => {
  await server.end("SIGINT");
  const env = { [name]: `${address}:${await freePort()}` };
  const { code, stderr } = await launch(["start", "--port", "0", "--data", server.dataDir], { env })
    .ended;
  expect(code).toBe(1);
  expect(stderr.trimEnd().split("\n").at(-1)).toMatch(cause);
  expect(stderr).not.toContain("hunter2");
});

test("a start that is still waiting for its sandbox says that it is alive", async () => {
  await server.end("SIGINT");
  const silent = createServer().listen(0, "127.0.0.1");
  await once(silent, "listening");
  const port = await freePort();
  const env = { SANDBOX_URL: `http://127.0.0.1:${silent.address().port}` };
  const starting = launch(["start", "--port", String(port), "--data", server.dataDir], { env });
  onTestFinished(() => starting.end("SIGKILL").then(() => void silent.close()));
  await once(silent, "connection");

  expect(await (await fetch(`http://127.0.0.1:${port}/api/health/live`)).json()).toEqual({
    status: "ok",
  });
});

test("a build tool, and what it started, end when the launcher is killed", async () => {
  // The tool's child holds a connection to us open, and ignores Ctrl-C.
  const watcher = createServer().listen(0, "127.0.0.1");
  onTestFinished(() => void watcher.close());
  await once(watcher, "listening");
  const grandchild = `process.on("SIGINT", () => {}); net.connect(${watcher.address().port}, "127.0.0.1")`;
  const tool = `child_process.spawn(process.execPath, ["-e", ${JSON.stringify(grandchild)}])`;
  const launcher = spawn(process.execPath, [
    "--input-type=module",
    "-e",
    `const { runProgram } = await import(${JSON.stringify(pathToFileURL(packagePath("bin/process.mjs")))});
     await runProgram([process.execPath, "-e", ${JSON.stringify(tool)}]);`,
  ]);
  const [connection] = await once(watcher, "connection");

  launcher.kill("SIGKILL");

  await expect(once(connection.resume(), "end")).resolves.toEqual([]);
});
