import Stripe from "stripe";
import { describe, expect, test } from "vitest";
import { always, fault, pending } from "../bookings";
import { reviewed } from "./one-app";

const CHALLENGED = "pm_card_threeDSecure2Required";

async function challenged(delivery: string) {
  const booking = await reviewed({ hotel: null, world: { stripeWebhook: { delivery } } });
  const { trip } = await booking.confirm([], CHALLENGED);
  expect(trip).toMatchObject({ status: "pending", payment: { status: "needs_authentication" } });
  expect(await booking.orders("flight")).toEqual([]);
  const answer = (approve: boolean) => booking.world.authenticate(trip.payment.intentId, approve);
  return { booking, answer, intentId: trip.payment.intentId };
}

describe.concurrent("authorizing", () => {
  test("a declined card books nothing, and another card then can", async () => {
    const booking = await reviewed();
    const { trip, reply, quote } = await booking.confirm([], "pm_card_chargeDeclined");

    expect(trip).toMatchObject({ status: "rolled_back", payment: { status: "declined" } });
    expect(reply).toContain("declined");
    expect((await booking.world.ledger()).orders).toEqual([]);
    await booking.chat.act({ type: "confirm", quoteId: quote.id, paymentMethod: "pm_card_visa" });
    expect((await booking.judge()).trip.status).toBe("confirmed");
  });

  test("a lost reply leads to one authorization", async () => {
    const booking = await reviewed({ hotel: null });
    await booking.confirm([fault("payment.authorize", "drop_reply", { times: 2 })]);

    expect((await booking.judge()).trip.status).toBe("confirmed");
    expect((await booking.world.ledger()).payments).toHaveLength(1);
  });

  test("an authorization that ends during a wait stops the trip before the ticket", async () => {
    const booking = await reviewed();
    const { trip } = await booking.confirm([pending("hotel.book", 30)]);
    const { baseUrl, secretKey } = booking.world.scope.credentials.stripe;
    await fetch(`${baseUrl}/v1/payment_intents/${trip.payment.intentId}/cancel`, {
      method: "POST",
      headers: { authorization: `Bearer ${secretKey}` },
    });

    expect((await booking.after(31)).reply).toContain("approval on your card ended");
    expect(await booking.calls("flight.ticket")).toEqual([]);
    await booking.judge();
  });
});

describe.concurrent("3-D Secure", () => {
  test.for(["once", "twice"])("a webhook that comes %s completes one booking", async (delivery) => {
    const { booking, answer } = await challenged(delivery);
    await answer(true);

    const status = async () => (await booking.chat.view()).trip.status;
    await expect.poll(status, { timeout: 30_000 }).toBe("confirmed");
    expect(
      await booking.app.db.webhookReceipt.count({ where: { organizationId: booking.world.id } }),
    ).toBeGreaterThan(0);
    await booking.judge();
  });

  test.for(["late", "never"])("a webhook that comes %s leaves it to polling", async (delivery) => {
    const { booking, answer } = await challenged(delivery);
    await answer(true);

    expect((await booking.after(1)).trip.status).toBe("confirmed");
    expect((await booking.after(600)).trip.status).toBe("confirmed");
    await booking.judge();
  });

  test("the browser's word is only a cue to ask the processor", async () => {
    const { booking, answer } = await challenged("never");
    const check = async () => (await booking.chat.act({ type: "check_payment" })).trip.status;

    expect(await check()).toBe("pending");
    await answer(false);
    expect(await check()).toBe("rolled_back");
    await booking.judge();
  });

  test("a challenge left unanswered is closed, so that it cannot be completed later", async () => {
    const { booking } = await challenged("never");

    const { trip } = await booking.after(16);
    expect(trip).toMatchObject({ status: "rolled_back", payment: { status: "released" } });
    expect(trip.payment.clientSecret).toBeUndefined();
    await booking.judge();
  });

  test("a webhook is refused without its signature, and not believed with it", async () => {
    const { booking, intentId } = await challenged("never");
    const { world, chat } = booking;
    const { state } = await booking.app.db.trip.findFirst({ where: { conversationId: chat.id } });
    const object = {
      id: intentId,
      object: "payment_intent",
      metadata: { reference: state.reference },
    };
    const payload = JSON.stringify({
      id: "evt_1",
      type: "payment_intent.succeeded",
      data: { object },
    });
    const post = async (secret: string) => {
      const signature = Stripe.webhooks.generateTestHeaderString({ payload, secret });
      const call = { body: payload, headers: { "stripe-signature": signature } };
      return (await chat.visitor.request(`/api/v1/webhooks/stripe/${world.id}`, call)).status;
    };

    expect(await post("whsec_of_another_account")).toBe(400);
    expect(await post(world.scope.credentials.stripe.webhookSecret)).toBe(200);
    expect((await booking.after(1)).trip.status).toBe("pending");
    expect(await booking.orders("flight")).toEqual([]);
  });
});

describe.concurrent("capturing", () => {
  test("a declined capture keeps the trip, opens a case, and lets another card pay", async () => {
    const booking = await reviewed();
    const { trip } = await booking.confirm([always("payment.capture", "declined")]);

    expect(trip).toMatchObject({ status: "needs_agent", charged: { minor: 0 } });
    expect(trip.items.map(({ status }) => status)).toEqual(["ticketed", "confirmed"]);
    expect(await booking.cases()).toMatchObject([{ reason: "collection" }]);

    await booking.world.faults([]);
    const { quote } = await booking.chat.act({ type: "keep" });
    await booking.chat.act({ type: "confirm", quoteId: quote.id, paymentMethod: "pm_card_visa" });
    expect((await booking.judge()).trip.charged).toEqual(booking.quote.dueNow);
    expect(await booking.cases()).toEqual([]);
  });

  test("an outage at the processor is outlasted, and the card is charged once", async () => {
    const booking = await reviewed({ hotel: null });
    const { trip } = await booking.confirm([fault("payment.capture", "http_500", { times: 7 })]);

    expect(trip.status).toBe("pending");
    expect((await booking.after(60)).trip.status).toBe("confirmed");
    await booking.judge();
  });
});
