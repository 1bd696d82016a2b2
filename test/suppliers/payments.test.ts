import Stripe from "stripe";
import { afterAll, expect, test } from "vitest";
import { startSandbox } from "@/sandbox/server";
import { answerOf, must, newCharge } from "./trips";
import { NOW, openWorld } from "./world";

const sandbox = await startSandbox();
afterAll(() => sandbox.close());

const DAY_MINUTES = 24 * 60;

async function authorized() {
  const world = await openWorld(sandbox.url);
  const charge = newCharge();
  const { payment } = must("accepted", await world.payments.authorize(charge));
  return { world, payments: world.payments, charge, payment };
}

test("authorizing takes no money, and the capture takes exactly that amount", async () => {
  const { world, payments, charge, payment } = await authorized();
  const { amount, reference } = charge;
  expect(payment).toMatchObject({
    status: "authorized",
    authorized: amount,
    captured: { minor: 0 },
  });
  expect(Date.parse(payment.captureBefore)).toBeGreaterThan(Date.parse(NOW));
  expect(payment.clientSecret).toBeUndefined();

  const captured = must("accepted", await payments.capture(payment.intentId, "capture")).payment;

  expect(captured).toMatchObject({ status: "captured", captured: amount });
  expect(answerOf(await payments.read(payment.intentId))).toEqual(captured);
  expect((await world.ledger()).payments).toMatchObject([{ reference, captured: amount }]);
});

test("a write repeated under its key has no second effect", async () => {
  const { world, payments, charge, payment } = await authorized();
  expect(await payments.authorize(charge)).toEqual({ kind: "accepted", payment });
  const first = await payments.capture(payment.intentId, "capture");
  expect(await payments.capture(payment.intentId, "capture")).toEqual(first);
  expect((await world.ledger()).payments).toHaveLength(1);
});

test("a released payment cannot be captured", async () => {
  const { world, payments, payment } = await authorized();
  const released = await payments.release(payment.intentId, "release");
  const captured = await payments.capture(payment.intentId, "capture");
  expect(released).toMatchObject({ kind: "accepted", payment: { status: "released" } });
  expect(captured).toMatchObject({ kind: "rejected", reason: "wrong_state" });
  expect((await world.ledger()).payments).toMatchObject([{ state: "released" }]);
});

test("an authorization that has lapsed reads as released", async () => {
  const { world, payments, payment } = await authorized();
  await world.advance(8 * DAY_MINUTES);
  expect(answerOf(await payments.read(payment.intentId)).status).toBe("released");
});

test("a decline names its intent, and a card that does not exist is invalid", async () => {
  const world = await openWorld(sandbox.url);
  await world.arm({ on: "payment.authorize", do: "declined" });
  const declined = must("rejected", await world.payments.authorize(newCharge()));
  expect(declined.reason).toBe("declined");
  expect(answerOf(await world.payments.read(declined.intentId)).status).toBe("declined");
  const invalid = await world.payments.authorize(newCharge("pm_none"));
  expect(invalid).toMatchObject({ kind: "rejected", reason: "invalid" });
});

test.each([
  [true, "authorized"],
  [false, "declined"],
])("a 3-D Secure challenge answered %s ends %s", async (approve, status) => {
  const world = await openWorld(sandbox.url);
  await world.arm({ on: "payment.authorize", do: "needs_authentication" });
  const { payment } = must("accepted", await world.payments.authorize(newCharge()));
  expect(payment).toMatchObject({
    status: "needs_authentication",
    clientSecret: expect.any(String),
  });
  await world.authenticate(payment.intentId, approve);
  expect(answerOf(await world.payments.read(payment.intentId)).status).toBe(status);
});

test("a currency that Stripe counts in another unit is refused unsent", async () => {
  const world = await openWorld(sandbox.url);
  const charge = { ...newCharge(), amount: { minor: 50_000, currency: "MGA" } };
  expect(await world.payments.authorize(charge)).toEqual({ kind: "rejected", reason: "invalid" });
  expect(await world.callsTo("payment.authorize")).toEqual([]);
});

test("a webhook is read only under a fresh signature of its exact body", async () => {
  const { payments, credentials } = await openWorld(sandbox.url);
  const object = { id: "pi_1", object: "payment_intent", metadata: { reference: "HF-1" } };
  const payload = JSON.stringify({ id: "evt_1", object: "event", data: { object } });
  const secret = credentials.stripe.webhookSecret;
  const sign = (change = {}) =>
    Stripe.webhooks.generateTestHeaderString({ payload, secret, ...change });

  expect(payments.readWebhook(payload, sign())).toEqual({
    eventId: "evt_1",
    intentId: "pi_1",
    reference: "HF-1",
  });
  expect(payments.readWebhook(payload.replace("pi_1", "pi_2"), sign())).toBeNull();
  expect(payments.readWebhook(payload, sign({ secret: "whsec_other" }))).toBeNull();
  expect(payments.readWebhook(payload, sign({ timestamp: Date.now() / 1000 - 600 }))).toBeNull();
  expect(payments.readWebhook(payload, "")).toBeNull();
});

test("a charge below Stripe's minimum is our fault, and no decline", async () => {
  const { payments } = await openWorld(sandbox.url);
  const outcome = await payments.authorize({
    ...newCharge(),
    amount: { minor: 49, currency: "USD" },
  });

  expect(outcome).toMatchObject({
    reason: "invalid",
    detail: expect.stringContaining("amount_too_small"),
  });
});
