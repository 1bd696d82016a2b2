import { EventEmitter, once } from "node:events";
import { afterAll, afterEach, beforeAll, describe, expect, test } from "vitest";
import { identify, identifyOrSignIn } from "@/app/api/_http/identify";
import { appendAudit } from "@/lib/audit/append";
import { exportAudit } from "@/lib/audit/export";
import { verifyAuditFile } from "@/lib/audit/verify";
import { startRuntime } from "@/lib/composition/start-runtime";
import { isDatabaseOutage } from "@/lib/platform/database/errors";
import { adoptAbandonedWorkflows } from "@/lib/platform/maintenance";
import { readSettings } from "@/lib/platform/settings";
import { startTestApp, type TestApp } from "@/test/support/app";
import { LIVE } from "@/test/support/live";
import { hasPostgres, startPostgres } from "@/test/support/services";
import { jobsWith } from "./jobs";

describe.skipIf(!hasPostgres)("on a PostgreSQL server (skipped where none is installed)", () => {
  let postgres: Awaited<ReturnType<typeof startPostgres>>;
  let app: TestApp;
  beforeAll(async () => {
    postgres = await startPostgres();
  });
  afterEach(() => app.stop());
  afterAll(() => postgres.stop());

  async function start({ workflows = {} } = {}) {
    const settings = { DATABASE_URL: postgres.url, HOLDFAST_LOG_LEVEL: "silent" };
    app = await startTestApp({ env: settings, jobs: jobsWith({ workflows }) });
  }

  test("writers who race cannot fork an audit chain", async () => {
    await start();
    const { scope } = await app.world();
    const place = { organizationId: scope.organizationId, chainId: "raced", at: new Date() };
    const entry = { type: "policy_applied", data: { policy: "corporate", version: "1" } };
    const writers = Array.from({ length: 15 }, () =>
      app.db.$transaction((tx) => appendAudit(tx, place, [entry, entry])),
    );
    await Promise.all(writers);

    const file = Buffer.from(JSON.stringify(await exportAudit(scope, "raced")));
    expect(verifyAuditFile(file)).toMatchObject({ kind: "whole", length: 30 });
  });

  test("in an outage requests get 503 and work waits; afterwards both go on", async () => {
    const gate = new EventEmitter();
    const work = async (_subjectId, step) => {
      await step("wait", async () => {
        gate.emit("waiting");
        await once(gate, "go");
      });
      await step("write", async ({ db }) => {
        await db.installationSecret.create({ data: { name: "after", value: "outage" } });
      });
    };
    await start({ workflows: { work } });
    const { scope, id } = await app.world();
    const { setCookies } = await identifyOrSignIn(new Request(app.url));
    const asGuest = new Request(app.url, { headers: { cookie: setCookies[0].split(";")[0] } });
    const waiting = once(gate, "waiting");
    const run = await scope.workflows.start("work", "outage", {
      organizationId: id,
      subjectId: "",
    });
    await waiting;

    await postgres.down();
    gate.emit("go");
    const during = await app.visitor().request("/api/health");
    const guestDuring = await identify(asGuest).catch((error) => error);
    await postgres.up();
    await run.finished;

    expect(during.status).toBe(503);
    expect(isDatabaseOutage(guestDuring)).toBe(true);
    expect(await app.db.installationSecret.count({ where: { name: "after" } })).toBe(1);
    expect((await app.visitor().request("/api/health")).status).toBe(200);
  });

  test("work that a node left is finished by another, without repeating a step", async () => {
    const done = [];
    const gate = new EventEmitter();
    const workWith = (last) => async (_subjectId, step) => {
      await step("first", async () => void done.push("first"));
      await step("last", last);
    };
    await start({ workflows: { work: workWith(() => new Promise(() => gate.emit("stuck"))) } });
    const { scope, id } = await app.world();
    const stuck = once(gate, "stuck");
    await scope.workflows.start("work", "left", { organizationId: id, subjectId: "" });
    await stuck;
    await app.stop();

    await start({ workflows: { work: workWith(async () => void done.push("last")) } });
    await adoptAbandonedWorkflows(new Date());
    await expect.poll(() => done, { timeout: 30_000 }).toEqual(["first", "last"]);
  });

  test("live mode refuses the sandbox's database", async () => {
    await start();
    const hosts = { DUFFEL_BASE_URL: `${app.sandboxUrl}/duffel`, STRIPE_BASE_URL: app.sandboxUrl };
    const { settings } = readSettings({ ...LIVE, ...hosts, DATABASE_URL: postgres.url });
    expect(await startRuntime({ settings, jobs: jobsWith({}), nodeId: "other" })).toEqual({
      kind: "failed",
      problem: expect.stringContaining("DATABASE_URL holds a sandbox"),
    });
  });
});
