import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import { createAdmin } from "@/lib/accounts/create-admin";
import { learnDuffelAccount } from "@/lib/suppliers/connect/learn-account";
import { addDays } from "@/lib/travel/time";
import { startSandbox } from "@/sandbox/server";
import { confirm } from "../conversation/chats";
import { startTestApp, type TestApp } from "../support/app";
import { hasPostgres, startPostgres } from "../support/services";
import { doctor } from "./run-doctor";
import { openWorld } from "./world";

// Live mode as a newcomer sets it up. A sandbox that the app knows nothing of plays the suppliers.

const NEW_ACCOUNT = {
  id: "newcomer",
  now: undefined,
  duffelAccount: { currency: "GBP", hasStays: false },
  quirks: ["ticketless_airlines"],
};
const TRAVELERS = {
  type: "travelers",
  contact: { email: "ann@example.com", phone: "07400 123456" },
  travelers: [{ givenName: "Ann", familyName: "Lee", bornOn: "1985-04-03", gender: "female" }],
};
const PATIENCE = { timeout: 30_000 };

const inDays = (days: number) => addDays(new Date().toISOString().slice(0, 10), days);

describe.skipIf(!hasPostgres)("with only a Duffel token and Stripe keys", () => {
  let postgres: Awaited<ReturnType<typeof startPostgres>>;
  let sandbox: Awaited<ReturnType<typeof startSandbox>>;
  let suppliers: Awaited<ReturnType<typeof openWorld>>;
  let env: Record<string, string>;
  let app: TestApp;
  let owner: ReturnType<TestApp["visitor"]>;

  beforeAll(async () => {
    [postgres, sandbox] = await Promise.all([startPostgres(), startSandbox()]);
    suppliers = await openWorld(sandbox.url, NEW_ACCOUNT);
    const { duffel, stripe } = suppliers.credentials;
    env = {
      HOLDFAST_MODE: "live",
      DATABASE_URL: postgres.url,
      DUFFEL_BASE_URL: `${sandbox.url}/duffel`,
      DUFFEL_ACCESS_TOKEN: duffel.accessToken,
      DUFFEL_WEBHOOK_SECRET: duffel.webhookSecret,
      STRIPE_BASE_URL: sandbox.url,
      STRIPE_SECRET_KEY: stripe.secretKey,
      STRIPE_WEBHOOK_SECRET: stripe.webhookSecret,
    };
    app = await startTestApp({ env: { ...env, HOLDFAST_LOG_LEVEL: "error" } });
    const email = "owner@example.com";
    const { password } = await createAdmin(app.db, { email, organizationId: "live" });
    owner = app.visitor();
    await owner.json("/api/v1/account/sign-in", { body: { email, password } });
    await openWorld(sandbox.url, {
      id: NEW_ACCOUNT.id,
      duffelWebhook: { url: `${app.url}/api/v1/webhooks/duffel/live` },
      stripeWebhook: { url: `${app.url}/api/v1/webhooks/stripe/live` },
    });
  });
  afterAll(async () => {
    await app.stop();
    await Promise.all([postgres.stop(), sandbox.close()]);
  });

  const converse = (policy = "leisure") =>
    owner.converse({ policy, locale: "en-GB", timeZone: "Europe/London" });

  async function book(words: string, policy?: string) {
    const chat = await converse(policy);
    const shown = await chat.say(words);
    expect(shown.options, shown.reply).not.toEqual([]);
    await chat.act({ type: "select", optionIds: [shown.options[0].id] });
    const booked = await confirm(chat, await chat.act(TRAVELERS));
    return { chat, shown, booked };
  }

  test("doctor finds what the account sells, and fails a currency that it cannot", async () => {
    const [asIs, inEuros] = await Promise.all([
      doctor(env),
      doctor({ ...env, HOLDFAST_CURRENCY: "EUR" }),
    ]);

    expect(asIs.output).toMatch(/^ok +Duffel flights: billed in GBP, and travelers pay in GBP/m);
    expect(asIs.output).toMatch(/^note +Duffel Stays: not enabled/m);
    expect(asIs.output).toMatch(/^note +Keys: these are test keys/m);
    expect(asIs.code).toBe(0);
    expect(inEuros.output).toMatch(/^FAIL +Duffel flights: .*HOLDFAST_CURRENCY=GBP/m);
  });

  test("a ticketless flight is booked in pounds, cancelled and refunded", async () => {
    const { chat, shown, booked } = await book(
      `easyJet from London to Barcelona on ${inDays(40)}, one way, refundable, with a hotel for 3 nights`,
    );
    expect(shown.reply).toContain("I cannot book hotels here, only flights.");
    const { charged, items } = booked.trip;
    expect(booked.trip.status).toBe("confirmed");
    expect(charged.currency).toBe("GBP");
    expect(items[0].ticketNumbers ?? []).toEqual([]);

    const cancelled = await confirm(chat, await chat.say("cancel my trip"));

    expect(cancelled.trip).toMatchObject({ status: "cancelled", charged: { minor: 0 } });
    expect(await suppliers.ledger()).toMatchObject({
      orders: [{ locator: items[0].locator, state: "refunded" }],
      payments: [{ captured: charged, refunded: charged }],
    });
    const mail = await app.db.mail.findMany({ where: { conversationId: chat.id } });
    expect(mail.length).toBeGreaterThan(1);
    for (const { subject, text } of mail) {
      expect(subject).toMatch(/^\[TEST\] /);
      expect(text).toContain("in test mode");
    }
  });

  test("Duffel's signed event has a cancelled flight read again, and a forged one is refused", async () => {
    const { chat, booked } = await book(`London to Rome on ${inDays(50)}, one way`, "corporate");
    const isDue = async () =>
      (await app.db.trip.count({
        where: { id: booked.trip.id, reconcileAt: { lte: new Date() } },
      })) > 0;
    const { locator } = booked.trip.items[0];

    const forged = await app.visitor().request("/api/v1/webhooks/duffel/live", {
      body: { id: "wev_1", data: { object: { id: `ord_0000${locator}` } } },
      headers: { "x-duffel-signature": `t=1,v1=${"0".repeat(64)}` },
    });
    expect([forged.status, await isDue()]).toEqual([400, false]);

    await suppliers.raise({ type: "flight_cancelled", locator });
    await vi.waitFor(async () => expect(await isDue()).toBe(true), PATIENCE);
    await app.runtime.sweep("live");
    expect((await chat.view()).trip.status).toBe("disrupted");
  });

  test("Duffel's event ends the wait for an order that it was slow to show", async () => {
    await suppliers.arm({ on: "flight.book", do: "late_commit", minutes: 1 });
    const { chat, booked } = await book(`easyJet from London to Madrid on ${inDays(60)}, one way`);
    expect(booked.trip.status).toBe("pending");

    await suppliers.advance(2);

    // No sweep runs here, so nothing else would move the trip.
    await vi.waitFor(
      async () => expect((await chat.view()).trip.status).toBe("confirmed"),
      PATIENCE,
    );
  });

  test("the currency is not searched for again, and a hotel alone is turned down plainly", async () => {
    const searches = (await suppliers.callsTo("flight.search")).length;
    await learnDuffelAccount(app.runtime);
    const view = await (await converse()).say(`a hotel in Paris on ${inDays(30)} for 2 nights`);

    expect(await suppliers.callsTo("flight.search")).toHaveLength(searches);
    expect(await suppliers.callsTo("hotel.search")).toEqual([]);
    expect(view).toMatchObject({ request: {}, options: [] });
    expect(view.reply).toContain("I cannot book hotels here");
  });
});
