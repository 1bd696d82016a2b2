import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import Stripe from "stripe";
import { describe, expect, onTestFinished, test } from "vitest";
import { NOW, sandboxForTests } from "../testing/world";

const sandbox = sandboxForTests();
const WEEK_MINUTES = 7 * 24 * 60;

const authorize = ({ stripe }, changes = {}, options = undefined) =>
  stripe.paymentIntents.create(
    {
      amount: 50_000,
      currency: "usd",
      capture_method: "manual",
      confirm: true,
      payment_method: "pm_card_visa",
      metadata: { reference: "REF1" },
      ...changes,
    },
    options,
  );

const paymentsOf = async (world) => (await world.ledger()).payments;

describe("payments", () => {
  test("an authorization is captured once, and refunded up to what was captured", async () => {
    const world = await sandbox.world();
    const { paymentIntents, refunds } = world.stripe;
    const { id } = await authorize(world);
    await expect(refunds.create({ payment_intent: id })).rejects.toMatchObject({ statusCode: 400 });
    await paymentIntents.capture(id, { amount_to_capture: 40_000 });
    await expect(paymentIntents.capture(id)).rejects.toMatchObject({
      code: "payment_intent_unexpected_state",
    });
    await refunds.create({ payment_intent: id, amount: 15_000 });
    await expect(refunds.create({ payment_intent: id, amount: 25_001 })).rejects.toThrow();

    expect(await paymentsOf(world)).toMatchObject([
      {
        reference: "REF1",
        state: "captured",
        authorized: { minor: 50_000, currency: "USD" },
        captured: { minor: 40_000 },
        refunded: { minor: 15_000 },
      },
    ]);
  });

  test("an intent enters the ledger when confirmed, and a decline waits until then", async () => {
    const world = await sandbox.world({ faults: [{ on: "payment.authorize", do: "declined" }] });
    const { id } = await authorize(world, { confirm: false });
    expect(await paymentsOf(world)).toEqual([]);
    await expect(world.stripe.paymentIntents.confirm(id)).rejects.toMatchObject({
      statusCode: 402,
    });
    await world.stripe.paymentIntents.confirm(id, { payment_method: "pm_card_mastercard" });
    await world.stripe.paymentIntents.cancel(id);
    const [{ history }] = await paymentsOf(world);
    expect(history.map(({ state }) => state)).toEqual(["declined", "authorized", "released"]);
  });

  test("a declining test card is a card error, and holds no money", async () => {
    const world = await sandbox.world();
    await expect(
      authorize(world, { payment_method: "pm_card_chargeDeclined" }),
    ).rejects.toMatchObject({ type: "StripeCardError", code: "card_declined" });
    expect(await paymentsOf(world)).toMatchObject([
      { state: "declined", authorized: { minor: 0 } },
    ]);
  });

  test.each([
    [true, "requires_capture"],
    [false, "requires_payment_method"],
  ])("a 3-D Secure challenge with approve: %s ends as %s", async (approve, status) => {
    const world = await sandbox.world();
    const intent = await authorize(world, { payment_method: "pm_card_threeDSecure2Required" });
    expect(intent.next_action.redirect_to_url.url).toContain(intent.id);
    const finish = () => world.control(`payments/${intent.id}/authenticate`, { approve });
    await finish();
    expect((await world.stripe.paymentIntents.retrieve(intent.id)).status).toBe(status);
    expect((await finish()).status).toBe(409);
  });

  test("an authorization lapses after seven days of world time", async () => {
    const world = await sandbox.world();
    const { id, latest_charge } = await authorize(world, { expand: ["latest_charge"] });
    const endsAtMs = latest_charge.payment_method_details.card.capture_before * 1000;
    expect((endsAtMs - Date.parse(NOW)) / (WEEK_MINUTES * 60_000)).toBeCloseTo(1, 3);
    await world.advance(WEEK_MINUTES + 1);
    await expect(world.stripe.paymentIntents.capture(id)).rejects.toThrow(/canceled/);
    expect(await paymentsOf(world)).toMatchObject([{ state: "released" }]);
  });

  test("one world's key cannot see another's payment", async () => {
    const { id } = await authorize(await sandbox.world());
    const { stripe } = await sandbox.world();
    await expect(stripe.paymentIntents.retrieve(id)).rejects.toMatchObject({ statusCode: 404 });
  });
});

describe("idempotency keys", () => {
  const key = { idempotencyKey: "once" };

  test("a key replays its reply, refuses other parameters, and lasts a day", async () => {
    const world = await sandbox.world();
    const { id } = await authorize(world, {}, key);
    expect((await authorize(world, {}, key)).id).toBe(id);
    await expect(authorize(world, { amount: 1 }, key)).rejects.toMatchObject({
      type: "StripeIdempotencyError",
    });
    await world.advance(24 * 60 + 1);
    expect((await authorize(world, {}, key)).id).not.toBe(id);
  });

  test.each(["http_500", "garbled"])("a retry after %s authorizes once", async (effect) => {
    const world = await sandbox.world({ faults: [{ on: "payment.authorize", do: effect }] });
    await expect(authorize(world, {}, key)).rejects.toThrow();
    await authorize(world, {}, key);
    expect(await paymentsOf(world)).toMatchObject([{ state: "authorized" }]);
  });
});

describe("webhooks", () => {
  async function listen(delivery) {
    const received = [];
    const server = createServer(async (request, response) => {
      received.push([await text(request), request.headers["stripe-signature"]]);
      response.end();
    }).listen(0, "127.0.0.1");
    await once(server, "listening");
    onTestFinished(() => void server.close());
    const url = `http://127.0.0.1:${server.address().port}/`;
    const world = await sandbox.world({ stripeWebhook: { url, delivery } });
    const { webhookSecret } = world.created.credentials.stripe;
    const eventsAfter = async (minutes) => {
      await world.advance(minutes);
      return received.map((call) => Stripe.webhooks.constructEvent(...call, webhookSecret).type);
    };
    return { world, eventsAfter };
  }

  test.each([
    ["once", 1, 1],
    ["twice", 2, 2],
    ["late", 0, 1],
    ["never", 0, 0],
  ])("delivery %s sends %i signed events now and %i within the hour", async (mode, now, later) => {
    const { world, eventsAfter } = await listen(mode);
    const authorized = (count) => Array(count).fill("payment_intent.amount_capturable_updated");
    await authorize(world);
    expect(await eventsAfter(0)).toEqual(authorized(now));
    expect(await eventsAfter(60)).toEqual(authorized(later));
  });
});
