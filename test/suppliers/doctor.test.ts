import { afterAll, expect, test } from "vitest";
import { startSandbox } from "@/sandbox/server";
import { serve } from "./http-stub";
import { doctor } from "./run-doctor";
import { openWorld } from "./world";

const sandbox = await startSandbox();
afterAll(() => sandbox.close());

test("with no settings all is well, and every supplier is labelled as simulated", async () => {
  const { code, output } = await doctor({});
  expect(output).toMatch(/^ok +Duffel \(sandbox\) orders/m);
  expect(output).not.toContain("FAIL");
  expect(code).toBe(0);
});

test("in live mode each part that fails is named with its remedy, and no secret is shown", async () => {
  const world = await openWorld(sandbox.url);
  const closed = await serve(() => null);
  const { host } = new URL(closed.url);
  closed.close();

  const { code, output } = await doctor({
    HOLDFAST_MODE: "live",
    DATABASE_URL: `postgresql://agency:hunter2@${host}/holdfast`,
    REDIS_URL: `redis://${host}`,
    DUFFEL_BASE_URL: `${sandbox.url}/duffel`,
    DUFFEL_ACCESS_TOKEN: "duffel_test_hunter2",
    STRIPE_BASE_URL: sandbox.url,
    STRIPE_SECRET_KEY: world.credentials.stripe.secretKey,
    STRIPE_WEBHOOK_SECRET: "whsec_hunter2",
  });

  expect(output).toMatch(/^FAIL +Database: .*Check DATABASE_URL/m);
  expect(output).toMatch(/^note +Mail: SMTP_URL is not set/m);
  expect(output).toMatch(/^FAIL +Cache: .*Check REDIS_URL/m);
  expect(output).toMatch(/^FAIL +Duffel orders: refused. Check DUFFEL_ACCESS_TOKEN/m);
  expect(output).toMatch(/^ok +Stripe payments/m);
  expect(output).not.toMatch(/hunter2|Amadeus|sandbox/);
  expect(code).toBe(1);
});
