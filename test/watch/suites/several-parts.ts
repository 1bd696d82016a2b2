import { describe, expect, test } from "vitest";
import { acceptQuote } from "@/lib/booking/checkout/accept-quote";
import { draftQuote } from "@/lib/booking/checkout/draft-quote";
import { startTrip } from "@/lib/booking/engine/trip-control";
import { summarizeQuote } from "@/lib/booking/quote";
import { saveQuote } from "@/lib/booking/quote-store";
import { judgeTripBudget } from "@/lib/booking/trip/budget";
import { tripSummary } from "@/lib/booking/trip/current-booking";
import { policyInForce } from "@/lib/policy/in-force";
import { draftCancellation } from "@/lib/servicing/draft-cancellation";
import { draftLines } from "@/lib/servicing/draft-lines";
import { openDisruptions } from "@/lib/servicing/watch/disruptions";
import { adjustGround } from "@/lib/servicing/watch/ground";
import { findReplacements } from "@/lib/servicing/watch/replacements";
import { suppliersFor } from "@/lib/suppliers/connect/registry";
import { journeyOfTrip, journeysOf } from "@/lib/trips/journey";
import { ordersOfParts, standingOrders, standingParts } from "@/lib/trips/orders";
import { signUp } from "../../accounts/people";
import { DAY_MINUTES, fault, saidIn } from "../../booking/bookings";
import { answerOf, RETURN_TRIP, SOLO, STAY } from "../../suppliers/trips";
import { eventsIn, testApp } from "../trips";

const CITIES = {
  sanFrancisco: STAY.center,
  losAngeles: { latitude: 34.0522, longitude: -118.2437 },
  seattle: { latitude: 47.6062, longitude: -122.3321 },
};
const march = (day) => `2027-03-${day}`;

/** Books parts through the quote and Confirm alone, with no words and no plan. */
async function traveler(hotelRates = "flexible") {
  const app = testApp();
  const world = await app.world({
    seed: 1,
    now: "2027-03-10T15:00:00Z",
    suppliers: ["sabre"],
    hotelRates,
  });
  const chat = await app.visitor().converse({ world, policy: "leisure" });
  const { scope } = world;
  const conversationId = chat.id;
  const policy = await policyInForce(scope, { name: "leisure", conversationId });
  const sabre = (kind) => suppliersFor(scope)[kind].find(({ supplier }) => supplier === "sabre");

  async function confirm(draft) {
    if (draft.kind !== "quoted") throw new Error(`No quote: ${JSON.stringify(draft)}`);
    const consent = { conversationId, quoteId: draft.quote.id, paymentMethod: "pm_card_visa" };
    const { tripIds } = await scope.db.$transaction(async (tx) => {
      await saveQuote(tx, draft.quote);
      return acceptQuote(tx, scope, consent);
    });
    for (const id of tripIds) await startTrip(scope, id);
    return tripSummary(scope.db, tripIds[0]);
  }

  const quote = (offers, more = {}) => {
    const choices = Object.entries(offers).map(([partId, offer]) => ({ partId, offer }));
    return draftQuote(scope, { conversationId, choices, manifest: SOLO, policy, ...more });
  };

  return {
    world,
    chat,
    scope,
    policy,
    quote,
    confirm,
    book: async (offers, more) => confirm(await quote(offers, more)),
    context: { scope, conversationId, begin: () => () => {}, spendSearch: () => true, audit() {} },
    journey: ({ id }) => journeyOfTrip(scope.db, id),
    async flight(...legs) {
      const slices = legs.map(([from, to, day]) => ({ from, to, date: march(day) }));
      const offers = answerOf(await sabre("flights").search({ ...RETURN_TRIP, slices }));
      const isByDay = ({ segments }) =>
        segments.length === 1 && /T(0[89]|1[0-7])/.test(segments[0].departure.at);
      return offers.find((offer) => offer.canHold && offer.slices.every(isByDay));
    },
    async stay(city, first, last, propertyId) {
      const query = { ...STAY, center: CITIES[city], checkIn: march(first), checkOut: march(last) };
      return answerOf(await sabre("hotels").search(query)).find(
        ({ terms, property }) =>
          (terms.cancellation.kind === "free") === (hotelRates === "flexible") &&
          property.id === (propertyId ?? property.id),
      );
    },
    async stateOf({ locator }) {
      return (await world.ledger()).orders.find((order) => order.locator === locator)?.state;
    },
    async calendar({ id }) {
      const events = eventsIn(
        await (await chat.visitor.request(`/api/v1/trips/${id}/calendar`)).text(),
      );
      return Object.fromEntries(
        events.map((event) => [event.uid.slice(id.length + 1).split("@")[0], event]),
      );
    },
  };
}

/** Into San Francisco and home from Los Angeles, with a stay in each. */
async function openJaw(t) {
  return {
    "flight-1": await t.flight(["ORD", "SFO", 16], ["LAX", "ORD", 22]),
    "hotel-1": await t.stay("sanFrancisco", 16, 19),
    "hotel-2": await t.stay("losAngeles", 19, 22),
  };
}

const partIdsOf = (parts) => parts.map(({ partId }) => partId);

describe.concurrent("a trip of several stays", () => {
  test("is booked whole, with both stays on its receipt, calendar and mail", async () => {
    const t = await traveler();
    const draft = await t.quote(await openJaw(t));
    const trip = await t.confirm(draft);

    const parts = ["flight-1", "hotel-1", "hotel-2"];
    expect(partIdsOf(summarizeQuote(draft.quote).items)).toEqual(parts);
    expect(partIdsOf(trip.items)).toEqual(parts);
    expect(partIdsOf(trip.steps.filter(({ op }) => op === "book"))).toEqual(["hotel-1", "hotel-2"]);
    expect(await Promise.all(trip.items.map(t.stateOf))).toEqual([
      "ticketed",
      "confirmed",
      "confirmed",
    ]);

    const { orders, payments } = await t.world.ledger();
    const receipt = await t.chat.visitor.json(`/api/v1/trips/${trip.id}/receipt`);
    expect(receipt.title).toBe("Chicago to San Francisco and Los Angeles");
    expect(partIdsOf(receipt.parts)).toEqual(parts);
    expect(receipt.total.minor).toBe(orders.reduce((sum, { total }) => sum + total.minor, 0));
    expect(receipt.paid).toEqual(payments[0].captured);
    expect(await t.calendar(trip)).toMatchObject({
      "flight-1": { summary: expect.stringContaining("San Francisco") },
      "flight-2": { summary: expect.stringContaining("Chicago") },
      hotel: { start: march(16), end: march(19) },
      "hotel-2": { start: march(19), end: march(22) },
    });
    const { mails } = await t.chat.visitor.json("/api/v1/sandbox/inbox");
    for (const { locator } of orders) expect(mails[0].text).toContain(`Locator: ${locator}`);
  });

  test("is undone whole when the second hotel fails", async () => {
    const t = await traveler();
    const draft = await t.quote(await openJaw(t));
    // Each fault is met once, so the first room is found after a lost reply and the second is refused.
    await t.world.faults([fault("hotel.book", "drop_reply"), fault("hotel.book", "sold_out")]);
    const trip = await t.confirm(draft);

    expect(trip.status).toBe("rolled_back");
    expect(trip.items.map(({ status }) => status)).toEqual(["cancelled", "cancelled", "failed"]);
    expect(partIdsOf(trip.steps.filter(({ op }) => op === "cancel"))).toEqual([
      "hotel-1",
      "flight-1",
    ]);
    const { orders, payments } = await t.world.ledger();
    expect(orders.filter(({ state }) => state !== "cancelled" && state !== "refused")).toEqual([]);
    expect(payments.map(({ state }) => state)).toEqual(["released"]);
    const { event } = await t.scope.db.tripEvent.findFirst({
      where: { tripId: trip.id },
      orderBy: { serial: "desc" },
    });
    expect(event.failure).toMatchObject({ cause: "sold_out", offer: { partId: "hotel-2" } });
  });

  test("takes over a stay that could not be undone, in its place among the new ones", async () => {
    const t = await traveler("nonrefundable");
    const draft = await t.quote({
      "hotel-1": await t.stay("sanFrancisco", 16, 19),
      "hotel-2": await t.stay("losAngeles", 19, 22),
    });
    await t.world.faults([fault("hotel.book", "drop_reply"), fault("hotel.book", "sold_out")]);
    const failed = await t.confirm(draft);
    expect(failed.status).toBe("needs_agent");

    const trip = await t.book({ "hotel-3": await t.stay("seattle", 14, 16) }, { keep: failed.id });
    expect(partIdsOf(trip.items)).toEqual(["hotel-3", "hotel-1"]);
    expect(trip.items[1].locator).toBe(failed.items[0].locator);
    expect(await Promise.all(trip.items.map(t.stateOf))).toEqual(["confirmed", "confirmed"]);
  });

  test("follows a guest into their account, and is nobody else's", async () => {
    const t = await traveler();
    const trip = await t.book({ "hotel-1": await t.stay("sanFrancisco", 16, 19) });
    const { ownerId: guestId } = await t.journey(trip);
    const { email } = await signUp(t.chat.visitor, t.world);

    const { id: ownerId } = await t.scope.db.user.findUnique({ where: { email } });
    expect(await journeysOf(t.scope.db, { ownerId })).toMatchObject([
      { id: trip.id, ownerId, travelers: SOLO.travelers },
    ]);
    expect(await journeysOf(t.scope.db, { ownerId: guestId })).toEqual([]);
    expect(await journeyOfTrip(t.scope.db, trip.id, guestId)).toBeUndefined();
  });

  test("loses only the stay that is cancelled, though the other is at the same hotel", async () => {
    const t = await traveler();
    const first = await t.stay("sanFrancisco", 16, 18);
    const second = await t.stay("sanFrancisco", 20, 22, first.property.id);
    const trip = await t.book({ "hotel-1": first, "hotel-2": second });

    const orders = ordersOfParts(await t.journey(trip), ["hotel-1"]);
    const after = await t.confirm(await draftCancellation(t.scope, t.chat.id, orders));

    expect(after.status).toBe("confirmed");
    expect(await Promise.all(trip.items.map(t.stateOf))).toEqual(["cancelled", "confirmed"]);
    expect(standingParts(await t.journey(trip))).toMatchObject([
      { partId: "hotel-2", kind: "hotel", listing: { checkIn: march(20) } },
    ]);
    expect(await t.calendar(trip)).toMatchObject({
      hotel: { status: "CANCELLED" },
      "hotel-2": { status: "CONFIRMED" },
    });
    expect(saidIn(await t.chat.view())).toMatch(
      /\(from \w+, Mar 16\)[^.]*cancelled.*\(from \w+, Mar 20\) stays/s,
    );
  });

  test("counts every other stay against the budget, and a replaced stay keeps its event", async () => {
    const t = await traveler();
    const trip = await t.book({
      "hotel-1": await t.stay("sanFrancisco", 14, 16),
      "hotel-2": await t.stay("losAngeles", 16, 19),
      "hotel-3": await t.stay("seattle", 19, 21),
    });
    const before = await t.calendar(trip);
    const longer = await t.stay("seattle", 19, 22);

    const purchase = {
      conversationId: t.chat.id,
      parts: [{ partId: "hotel-3", listing: longer }],
      totals: [longer.price.total],
    };
    const { booked } = await judgeTripBudget(t.scope, purchase, {
      ...t.policy,
      tripBudget: longer.price.total,
    });
    expect(booked).toEqual(trip.items.slice(0, 2).map(({ listing }) => listing.price.total));

    const { lines } = await draftLines(t.scope, ordersOfParts(await t.journey(trip), ["hotel-3"]));
    const change = await t.book(
      { "hotel-3": longer },
      { change: { journeyId: trip.id, replaces: lines } },
    );
    const states = await Promise.all([...trip.items, ...change.items].map(t.stateOf));
    expect(states).toEqual(["confirmed", "confirmed", "cancelled", "confirmed"]);
    expect(await t.calendar(trip)).toEqual({
      ...before,
      "hotel-3": expect.objectContaining({ end: march(22), sequence: 1, status: "CONFIRMED" }),
    });
  });

  test("gets replacements for a middle leg, and only the stays beside that leg follow it", async () => {
    const t = await traveler();
    const trip = await t.book({
      "flight-1": await t.flight(["ORD", "SEA", 13], ["SEA", "SFO", 17], ["LAX", "ORD", 24]),
      "hotel-1": await t.stay("seattle", 13, 17),
      "hotel-2": await t.stay("sanFrancisco", 17, 21),
      "hotel-3": await t.stay("losAngeles", 21, 24),
    });
    await t.world.advanceClock(4 * DAY_MINUTES);
    await t.world.raise({ type: "flight_cancelled", locator: trip.items[0].locator });

    const [disruption] = await openDisruptions(t.scope.db, t.chat.id);
    expect(disruption).toMatchObject({
      stage: "offered",
      finding: { cause: "cancelled", slice: 1 },
    });
    const routeOf = ({ slices }) =>
      slices.map(
        ({ segments }) => `${segments[0].departure.airport}-${segments.at(-1).arrival.airport}`,
      );
    expect(new Set(disruption.options.map((offer) => `${routeOf(offer)}`))).toEqual(
      new Set(["SEA-SFO,LAX-ORD"]),
    );
    expect((await t.world.ledger()).orders.filter(({ state }) => state === "held")).toHaveLength(1);

    const { options } = await findReplacements(t.context, disruption, march(18));
    const items = standingOrders(await t.journey(trip)).map(({ item }) => item);
    const swap = { was: disruption.item.offer, now: options[0] };
    const [begun, next, ...others] = await adjustGround(
      { context: t.context, policy: t.policy },
      items,
      swap,
    );
    expect([begun.partId, begun.moved]).toEqual(["hotel-1", undefined]);
    expect(next).toMatchObject({
      partId: "hotel-2",
      moved: { checkIn: march(18), checkOut: march(21), property: { id: next.was.property.id } },
    });
    expect(others).toEqual([]);
  });

  test("has its own events for a second ticket, which no replacement of the first overtakes", async () => {
    const t = await traveler();
    const trip = await t.book({
      "flight-1": await t.flight(["ORD", "SFO", 16]),
      "flight-2": await t.flight(["SFO", "SEA", 17], ["SEA", "ORD", 20]),
    });
    expect(Object.keys(await t.calendar(trip))).toEqual([
      "flight-1",
      "flight-2-leg-1",
      "flight-2-leg-2",
    ]);
    await t.world.raise({ type: "flight_cancelled", locator: trip.items[0].locator });

    const [disruption] = await openDisruptions(t.scope.db, t.chat.id);
    expect(disruption.options).not.toEqual([]);
    expect((await findReplacements(t.context, disruption, march(18))).options).toEqual([]);
  });
});
