import { EventEmitter, once } from "node:events";
import { DBOS } from "@dbos-inc/dbos-sdk";
import { afterAll, beforeAll, expect, test } from "vitest";
import { deleteFinishedWorkflows } from "@/lib/platform/maintenance";
import { HOUR_MS } from "@/lib/travel/time";
import { startTestApp, type TestApp, type TestWorld } from "@/test/support/app";
import { jobsWith } from "./jobs";

let app: TestApp;
let world: TestWorld;
/** What each subject's step does. */
const works = new Map();
const sweeps = new EventEmitter();

async function run(subjectId) {
  const input = { organizationId: world.id, subjectId };
  await (await world.scope.workflows.start("work", subjectId, input)).finished;
}

beforeAll(async () => {
  const jobs = jobsWith({
    workflows: { work: (subjectId, step) => step("work", works.get(subjectId)) },
    sweep: async () => void sweeps.emit("sweep"),
  });
  app = await startTestApp({ jobs, env: { HOLDFAST_LOG_LEVEL: "silent" } });
  world = await app.world();
});
afterAll(() => app.stop());

test("an id runs once, in its organization's scope, however often it is started", async () => {
  const seen = [];
  works.set("once", async (scope) => void seen.push(scope.organizationId));
  await Promise.all([run("once"), run("once")]);
  await run("once");
  expect(seen).toEqual([world.id]);
});

test("a step is retried through an outage, but not after a bug", async () => {
  const tries = { outage: 0, bug: 0 };
  works.set("outage", async () => {
    if (++tries.outage < 2) throw Object.assign(new Error("down"), { code: "ECONNREFUSED" });
  });
  works.set("bug", async () => {
    throw new Error(`bug ${++tries.bug}`);
  });
  await Promise.all([run("outage"), run("bug")]);
  expect(tries).toEqual({ outage: 2, bug: 1 });
});

test("a run that failed can be started again", async () => {
  let tries = 0;
  works.set("flawed", async () => {
    if (++tries === 1) throw new Error("first try");
  });
  await run("flawed");
  await run("flawed");
  expect(tries).toBe(2);
});

test("a step can start another workflow", async () => {
  let hasRun = false;
  works.set("outer", () => run("inner"));
  works.set("inner", async () => {
    hasRun = true;
  });
  await run("outer");
  expect(hasRun).toBe(true);
});

test("the sweep comes by itself", async () => {
  await expect(once(sweeps, "sweep")).resolves.toEqual([]);
});

test("a finished run is kept for a while, and then deleted", async () => {
  works.set("old", async () => {});
  await run("old");
  await deleteFinishedWorkflows(new Date());
  expect(await DBOS.getWorkflowStatus("old")).toMatchObject({ status: "SUCCESS" });
  await deleteFinishedWorkflows(new Date(Date.now() + HOUR_MS));
  expect(await DBOS.getWorkflowStatus("old")).toBeNull();
});
