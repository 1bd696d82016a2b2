import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { packagePath } from "@/lib/platform/files/package-root";
import { always, DAY_MINUTES, fault } from "../../booking/bookings";
import { agentIn, reviewed } from "../agents";

const ROOM = { flight: null, rates: "nonrefundable" };
const NO_WEBHOOKS = { stripeWebhook: { delivery: "never" } };
const MIGRATION = packagePath("prisma/migrations/0010_refund_terms/migration.sql");

async function booked(wish, card?: string) {
  const booking = await reviewed(wish);
  const { world, chat } = booking;
  const { trip } = await booking.confirm([], card);
  return {
    ...booking,
    trip,
    byHand: (what: string, position = 0) =>
      world.raise({ type: `${what}_by_hand`, locator: trip.items[position].locator }),
    quoteCancel: () => chat.act({ type: "cancel_trip" }),
    accept: ({ quote }) => chat.act({ type: "confirm", quoteId: quote.id }),
    refunded: async () => (await world.ledger()).payments[0].refunded.minor,
    claim: async () => (await agentIn(world)).claim(chat),
    async owed() {
      const { trips } = await chat.visitor.json("/api/v1/trips");
      const receipt = await chat.visitor.json(`/api/v1/trips/${trip.id}/receipt`);
      return [trips[0].refundDue.minor, receipt.outstanding.minor];
    },
  };
}

/** Plays the upgrade on a trip, after `rewind` has stored it as the released version did. */
async function upgrade({ app: { db } }, rewind: string) {
  await db.$executeRawUnsafe(rewind);
  for (const statement of readFileSync(MIGRATION, "utf8").split(";").slice(0, -1))
    await db.$executeRawUnsafe(statement);
}

describe.concurrent("an order that was cancelled directly at its supplier", () => {
  test.each([
    ["a non-refundable room", ROOM],
    ["an Amadeus ticket", { flight: "amadeus", hotel: null }],
  ])("is refunded only as a person decides: %s", async (_, wish) => {
    const b = await booked(wish);
    await b.byHand("cancelled");

    const quoted = await b.quoteCancel();
    expect(quoted.quote.refund.minor).toBe(0);
    expect(quoted.reply).toMatch(/already cancelled at its supplier/);
    expect((await b.accept(quoted)).reply).toMatch(/will decide what comes back/);
    expect(await b.refunded()).toBe(0);
  });

  test("is closed at the desk with no refund, and the agent may then give one", async () => {
    const b = await booked(ROOM);
    await b.byHand("cancelled");
    const desk = await b.claim();

    await desk.act({ type: "undo", position: 0 });
    expect([(await b.chat.view()).trip.status, await b.refunded()]).toEqual(["cancelled", 0]);
    const amount = { minor: 5000, currency: "USD" };
    await desk.act({ type: "refund", key: "a", amount, note: "The hotel waived a night" });
    expect(await b.refunded()).toBe(5000);
  });

  test("is refunded where its record proves that it cost nothing", async () => {
    const b = await booked({ flight: "duffel", hotel: null });
    await b.byHand("cancelled");

    const quoted = await b.quoteCancel();
    expect(quoted.quote.cancels).toMatchObject([{ way: "gone", isWaived: false }]);
    await b.accept(quoted);
    expect(await b.refunded()).toBe(b.trip.charged.minor);
    expect(await b.cases()).toEqual([]);
  });
});

describe.concurrent("a refund that was made in Stripe's dashboard", () => {
  test.each(["before", "after"])("%s the quote is not made again", async (when) => {
    const b = await booked({});
    const [flight, hotel] = b.trip.items;
    if (when === "before") await b.byHand("refunded");
    const quoted = await b.chat.act({ type: "cancel_trip", kinds: ["flight"] });
    if (when === "after") await b.byHand("refunded");
    expect(quoted.quote.refund.minor).toBe(when === "before" ? 0 : flight.paid.minor);

    const view = await b.accept(quoted);
    expect(view.reply).toMatch(/had already been refunded/);
    expect(view.reply).not.toMatch(/owed/);
    expect(await b.calls("payment.refund")).toEqual([]);
    expect(view.trip.charged).toEqual(hotel.paid);

    await b.accept(await b.quoteCancel());
    expect(await b.refunded()).toBe(b.trip.charged.minor);
  });

  test("stops an agent who has not seen it, and so does a list that cannot be read", async () => {
    const b = await booked({});
    await b.chat.act({ type: "handoff" });
    const desk = await b.claim();
    const refund = { type: "refund", key: "a", amount: b.trip.items[1].paid, note: "The room" };

    await b.world.faults([always("payment.read", "http_500")]);
    expect((await desk.refusal(refund)).detail).toContain("did not show its refunds");
    expect((await b.quoteCancel()).quote).toBeNull();
    await b.world.faults([]);
    await b.byHand("refunded", 1);
    expect((await desk.refusal(refund)).detail).toContain("was not on this page");
    expect((await desk.file()).trip.refunds).toMatchObject([{ status: "succeeded" }]);
    expect(await b.calls("payment.refund")).toEqual([]);
  });
});

describe.concurrent("a refund that fails", () => {
  test("days later, with no webhook, is found and shown as owed until it is resolved", async () => {
    const b = await booked({ hotel: null, world: NO_WEBHOOKS }, "pm_card_refundFail");
    await b.accept(await b.quoteCancel());
    expect(await b.owed()).toEqual([0, 0]);

    await b.after(DAY_MINUTES);
    expect((await b.after(2 * DAY_MINUTES)).reply).toMatch(/failed\. You are still owed it/);
    const { minor } = b.trip.charged;
    expect(await b.owed()).toEqual([minor, minor]);
    await (await b.claim()).act({ type: "resolve", note: "Paid by bank transfer" });
    expect(await b.owed()).toEqual([0, 0]);
  });

  test("is owed after an upgrade too, and no longer once an agent has sent it again", async () => {
    const b = await booked({ hotel: null });
    const quoted = await b.quoteCancel();
    await b.world.faults([fault("payment.refund", "declined")]);
    await b.accept(quoted);
    const { id, charged } = b.trip;
    await upgrade(
      b,
      `UPDATE "Trip" SET state = state #- '{refunds,0,outstanding}' WHERE id = '${id}'`,
    );
    expect(await b.owed()).toEqual([charged.minor, charged.minor]);

    const desk = await b.claim();
    await desk.act({ type: "refund", key: "a", amount: charged, note: "Again" });
    expect(await b.owed()).toEqual([0, 0]);
    expect((await desk.file()).case).toMatchObject({ isSettled: true, atRisk: null });
  });
});

test("a stepped Duffel stay that was stored with no deadline is not refunded on its first step", async () => {
  const booking = await reviewed({
    flight: null,
    hotel: "duffel",
    fits: ({ listing: { terms } }) =>
      terms.payment === "prepay" && terms.cancellation.kind === "refundable",
    world: { quirks: ["stepped_refunds"] },
  });
  const { trip } = await booking.confirm();
  await upgrade(
    booking,
    `UPDATE "TripItem" SET state = state #- '{offer,terms,cancellation,until}' WHERE "tripId" = '${trip.id}'`,
  );
  await booking.after(5 * DAY_MINUTES);

  const { quote } = await booking.chat.act({ type: "cancel_trip" });
  expect(quote.cancels).toMatchObject([{ way: "desk", refund: { minor: 0 } }]);
});
