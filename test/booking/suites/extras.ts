import { describe, expect, test } from "vitest";
import { enterAs } from "../../support/staff";
import { always, fault, planned, saidIn } from "../bookings";
import { reviewed } from "./one-app";

const FAMILY = "for 2 adults and 2 children aged 6 and 9";
const SELLERS = ["duffel", "amadeus"];

const minorOf = (extras) => extras.reduce((sum, { total }) => sum + total.minor, 0);
const ofType = (extras = [], type) => extras.filter((extra) => extra.type === type);
const flightOf = ({ items }) => items.find(({ listing }) => listing.kind === "flight");
const chosenIn = (view) => view.extras.filter(({ id }) => view.selectedExtras.includes(id));

/** A trip at the review, changed by some words. */
async function saying(wish, ...messages: string[]) {
  const booking = await reviewed(wish);
  for (const words of messages) booking.review.quote = (await booking.chat.say(words)).quote;
  return { ...booking, quote: booking.review.quote };
}

/** A basic fare, which charges for any seat or bag, chosen and not yet quoted. */
async function choosingBasic(flight: string, world = {}) {
  const plan = await planned(reviewed.app(), { flight, hotel: null, isInstant: true, world });
  const { options } = await plan.chat.say(plan.words);
  const card = options.find(({ listing }) => listing.fareFamily === "basic");
  return { ...plan, card, view: await plan.chat.act({ type: "select", optionIds: [card.id] }) };
}

describe.concurrent("seats and bags", () => {
  test.for(SELLERS)(
    "a family at %s sits together, has its bags, pays the quote and gets it back",
    async (flight) => {
      const booking = await saying(
        { flight, hotel: null, party: FAMILY },
        "seats together with extra legroom and 2 extra bags",
      );
      const { extras } = flightOf(booking.quote).listing;
      await booking.confirm();

      const { trip } = await booking.judge();
      const [order] = await booking.orders("flight");
      expect(ofType(order.extras, "seat")).toHaveLength(4 * order.statuses.length);
      expect(ofType(order.extras, "bag")).toHaveLength(2);
      expect(minorOf(order.extras)).toBe(minorOf(extras));
      expect([trip.charged, order.total]).toEqual([booking.quote.total, booking.quote.total]);
      const receipt = await booking.chat.visitor.json(`/api/v1/trips/${trip.id}/receipt`);
      expect(receipt.parts[0].listing.price.lines).toContainEqual({
        kind: "bags",
        amount: { minor: 14_000, currency: "USD" },
      });
      if (flight === "amadeus") return;

      const { quote } = await booking.chat.act({ type: "cancel_trip" });
      expect(quote.refund).toEqual(trip.charged);
    },
  );

  test("a hotel that fails leaves no extra paid for, and its seats on sale again", async () => {
    const booking = await reviewed({ flight: "duffel", hotel: "duffel", hasExtras: true });
    const view = await booking.confirm([fault("hotel.book", "sold_out")]);

    expect((await booking.judge()).trip).toMatchObject({
      status: "rolled_back",
      charged: { minor: 0 },
    });
    expect(await booking.orders("flight")).toMatchObject([
      { state: "cancelled", extras: [{}, {}] },
    ]);
    expect(view.selectedExtras).toEqual(booking.review.selectedExtras);
  });

  const LOSSES = [
    { flight: "duffel", on: "flight.extras", effect: "sold_out" },
    { flight: "duffel", on: "flight.hold", effect: "seat_taken" },
    { flight: "duffel", on: "flight.book", effect: "seat_taken", isInstant: true },
    { flight: "amadeus", on: "flight.hold", effect: "seat_taken" },
    { flight: "sabre", on: "flight.hold", effect: "seat_taken" },
  ];
  test.for(LOSSES)(
    "a seat lost at $flight's $on is not charged or called booked",
    async ({ on, effect, ...wish }) => {
      const booking = await reviewed({ ...wish, hotel: null, hasExtras: true });
      const [seat] = ofType(chosenIn(booking.review), "seat");
      const view = await booking.confirm([fault(on, effect)]);

      const { trip } = await booking.judge();
      expect(trip.status).toBe("confirmed");
      expect(trip.charged.minor).toBe(booking.quote.dueNow.minor - seat.total.minor);
      expect(flightOf(trip).lostExtras).toMatchObject([{ seat: seat.seat }]);
      expect(view.reply).toContain(`I could not get seat ${seat.seat}`);
      expect(view.reply).not.toContain("booking has seat");
      const [order] = await booking.orders("flight");
      expect(ofType(order.extras, "bag")).toEqual(
        wish.flight === "sabre" ? [] : [expect.anything()],
      );
    },
  );

  test("a seat is given up blind when the order is refused and no map answers", async () => {
    const booking = await reviewed({ flight: "duffel", hotel: null, hasExtras: true });
    await booking.confirm([
      always("flight.extras", "error_in_200"),
      fault("flight.hold", "seat_taken"),
    ]);

    const { trip } = await booking.judge();
    expect(flightOf(trip)).toMatchObject({
      listing: { extras: [{ type: "bag" }] },
      lostExtras: [{ type: "seat" }],
    });
  });

  test("a fee that rises after Confirm is never paid", async () => {
    const booking = await reviewed({ flight: "amadeus", hotel: null, hasExtras: true });
    await booking.confirm([fault("flight.extras", "price_up", { times: 2 })]);

    const { trip } = await booking.judge();
    expect(trip.charged.minor).toBe(booking.quote.dueNow.minor - minorOf(chosenIn(booking.review)));
  });

  test("a seat that goes before the quote is taken off it", async () => {
    const booking = await reviewed({ flight: "duffel", hotel: null, hasExtras: true });
    await booking.world.faults([fault("flight.extras", "sold_out", { times: 2 })]);
    const view = await booking.chat.act({ type: "review" });

    expect(view.reply).toContain("I can no longer get seat");
    expect(flightOf(view.quote).listing.extras).toMatchObject([{ type: "bag" }]);
    expect(chosenIn(view)).toMatchObject([{ type: "bag" }]);
  });

  test("the supplier is paid in its own currency, and the card in ours", async () => {
    const world = { duffelAccount: { currency: "GBP" } };
    const booking = await reviewed({ flight: "duffel", hotel: null, hasExtras: true, world });
    const { trip } = await booking.confirm();

    const [order] = await booking.orders("flight");
    expect(trip.charged).toEqual(booking.quote.total);
    expect(order).toMatchObject({
      total: flightOf(trip).listing.price.conversion.original,
      extras: [{}, {}],
    });
  });

  test("fares are compared with the bag in their price, at no new search", async () => {
    const { chat, world, words } = await planned(reviewed.app(), {
      flight: "amadeus",
      hotel: "sabre",
    });
    await chat.say(words.replace(", with a hotel", ""));
    const billed = async () => (await world.ledger()).calls.filter((call) => call.billed).length;
    const before = await billed();
    const { options } = await chat.say("I have 2 bags");

    expect(options).toHaveLength(6);
    for (const { listing, total } of options) {
      expect(listing.checkedBags + ofType(listing.extras, "bag").length).toBe(2);
      expect(listing.price.lines.reduce((sum, { amount }) => sum + amount.minor, 0)).toBe(
        total.minor,
      );
    }
    expect(await billed()).toBe(before);
  });

  test("a choice that cannot take a bag moves to a fare on the same flights that can", async () => {
    const { chat, card } = await choosingBasic("sabre");
    const view = await chat.say("I'm checking a bag");

    const chosen = view.options.find(({ id }) => view.selected.includes(id));
    expect(chosen).toMatchObject({
      name: card.name,
      departsAt: card.departsAt,
      listing: { checkedBags: 1 },
    });
  });

  test("ids that make no sense are refused, and Undo takes a pick back", async () => {
    const { chat, view } = await choosingBasic("duffel");
    const [first, second] = view.extras.filter(({ segment }) => segment === 0);
    for (const extraIds of [["flight-1-seat-0-0-99Z"], [first.id, second.id]]) {
      expect((await chat.send({ action: { type: "extras", extraIds } })).status).toBe(422);
    }
    expect((await chat.act({ type: "extras", extraIds: [first.id] })).selectedExtras).toEqual([
      first.id,
    ]);
    expect((await chat.act({ type: "undo" })).selectedExtras).toEqual([]);
    expect(JSON.stringify(view)).not.toContain("ase_");
  });

  test("a seat map that does not answer stops nothing, and is asked for again", async () => {
    const { chat, world, words } = await planned(reviewed.app(), { flight: "duffel", hotel: null });
    const { options } = await chat.say(`${words}, aisle seat`);
    await world.faults([always("flight.extras", "error_in_200")]);
    const view = await chat.act({ type: "select", optionIds: [options[0].id] });
    expect(view).toMatchObject({
      stage: "reviewing",
      extras: [],
      reply: expect.stringContaining("did not answer"),
    });

    await world.faults([]);
    expect(chosenIn(await chat.say("show me the seat map"))[0]).toMatchObject({
      position: "aisle",
    });
  });

  test("the policy's seats and bags are the only ones that leave the server", async () => {
    const { app } = reviewed;
    const world = await app().world({
      seed: 1,
      now: "2027-03-10T15:00:00Z",
      suppliers: ["duffel"],
    });
    const admin = await enterAs(app().visitor(), world, "admin");
    const document = { flights: { maxSeatFee: "$10", maxPaidBags: "1 bag" } };
    await admin.json("/api/v1/admin/policy", { method: "PUT", body: { basedOn: 0, document } });
    const chat = await app().visitor().converse({ world, policy: "corporate" });
    const { options } = await chat.say("Chicago to Denver on March 20");
    const basic = options.find(({ listing }) => listing.fareFamily === "basic");
    const { extras } = await chat.act({ type: "select", optionIds: [basic.id] });

    expect(new Set(ofType(extras, "seat").map(({ total }) => total.minor))).toEqual(new Set([900]));
    expect(ofType(extras, "bag")).toHaveLength(1);
    const view = await chat.say("I have two bags");
    expect(view.withheld).toContainEqual(expect.objectContaining({ rule: "bag_limit" }));
    for (const { listing } of view.options) expect(listing.checkedBags).toBeGreaterThan(0);
  });
});

describe.concurrent("special requests", () => {
  const WORDS = "I need a wheelchair and a crib, and we'll be arriving late";

  test("go to the suppliers that take them, for the traveler who is named", async () => {
    const booking = await saying({ party: "for 2 adults" }, WORDS);
    const add = [{ type: "wheelchair", traveler: 1 }];
    booking.review.quote = (await booking.chat.act({ type: "special_requests", add })).quote;
    const view = await booking.confirm();

    expect((await booking.world.ledger()).orders.flatMap(({ requests }) => requests)).toEqual([
      "service WCHR",
      "note GUEST REQUESTS CRIB AND LATE ARRIVAL",
    ]);
    expect(view.reply).toContain("a request for wheelchair assistance, which is no guarantee");
    expect(await booking.cases()).toEqual([]);
  });

  test("open one case where no supplier takes them, before booking or after", async () => {
    const booking = await saying({ flight: "duffel", hotel: "duffel" }, WORDS, "a vegetarian meal");
    expect(saidIn(await booking.chat.view())).toContain("I will open a case");
    const { reply, handoff, trip } = await booking.confirm();
    const later = await booking.chat.say("can we have an early check-in?");

    const [{ reference, reason, details }, another] = await booking.cases();
    expect([trip.status, reason, handoff, another]).toEqual([
      "confirmed",
      "special_request",
      null,
      undefined,
    ]);
    for (const text of [reply, later.reply]) expect(text).toContain(reference);
    expect(details.orders.map(({ requests }) => requests)).toEqual([
      ["Wheelchair for Alex Sample", "Meal VLML for Alex Sample"],
      ["Early check in"],
    ]);
  });
});
