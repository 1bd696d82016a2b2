import { expect, test } from "vitest";
import { freePort } from "../support/services";
import { chatsIn, confirm, ofKind, quoteFirst } from "./chats";

// No Redis is started on this port, so the whole file also runs with its cache down.
const open = chatsIn({
  REDIS_URL: `redis://127.0.0.1:${await freePort()}`,
  HOLDFAST_LOG_LEVEL: "error",
});

test("a rate that only looks cheaper before tax never wins its hotel's card", async () => {
  const { chat, world } = await open({
    seed: 2,
    policy: "leisure",
    suppliers: ["amadeus", "sabre"],
  });
  await chat.say("a 4 star hotel in Chicago March 16 to 19");
  const view = await chat.act({ type: "show_more", kind: "hotel" });
  const served = await world.offers();
  const ratesAt = (id) => served.filter(({ propertyId }) => propertyId === id);
  const least = (rates, field) => rates.toSorted((a, b) => a[field].minor - b[field].minor)[0];

  const traps = view.options.flatMap((card) => {
    const [bait, best] = ["base", "total"].map((field) => least(ratesAt(card.propertyId), field));
    return bait.total.minor - best.total.minor >= 2000 ? [{ card, best }] : [];
  });
  expect(traps.length).toBeGreaterThan(0);
  for (const { card, best } of traps) expect(card.supplier).toBe(best.supplier);
  for (const { propertyId, total } of view.options) {
    expect(total.minor).toBeLessThanOrEqual(1.03 * least(ratesAt(propertyId), "total").total.minor);
  }
  expect(new Set(view.options.map(({ propertyId }) => propertyId)).size).toBe(view.options.length);
});

test("times stay each airport's own, whatever the browser's zone and whoever is on summer time", async () => {
  const { chat } = await open({ policy: "leisure", timeZone: "Asia/Tokyo" });
  const view = await chat.say("nonstop from JFK to LHR on 16 March with a hotel for 2 nights");
  expect(view.request.hotel.checkIn).toBe("2027-03-17");
  expect(ofKind(view, "flight").length).toBeGreaterThan(0);
  for (const { departsAt, arrivesAt } of ofKind(view, "flight")) {
    expect([departsAt.slice(0, 10), departsAt.slice(19), arrivesAt.slice(19)]).toEqual([
      "2027-03-16",
      "-04:00",
      "+00:00",
    ]);
    expect((Date.parse(arrivesAt) - Date.parse(departsAt)) / 3_600_000).toBeCloseTo(7, -0.3);
  }
});

test("twins cannot share one lap, and the seat that is offered books", async () => {
  const { chat } = await open({ suppliers: ["sabre"] });
  const asked = await chat.say(
    "Boston to Miami March 16, me and my twins, 9 months, both on my lap",
  );
  expect(asked.reply).toMatch(/only one infant/);
  const view = await chat.say(asked.suggestions[0].send.text);
  expect(view.party).toEqual({ adults: 1, childAges: [0], lapInfants: 1 });
  const { trip } = await confirm(chat, await quoteFirst(chat, view));
  expect(trip.items[0].ticketNumbers).toHaveLength(3);
});

test("a lap infant who turns two before the flight home is caught before any price", async () => {
  const { chat } = await open({ suppliers: ["sabre"] });
  const view = await chat.say("Boston to Miami March 16 to 23, 1 adult and a lap infant aged 1");
  await chat.act({ type: "select", optionIds: [view.options[0].id] });
  const { contact, travelers } = view.sandbox.sampleManifest;
  const party = [travelers[0], { ...travelers[1], bornOn: "2025-03-20" }];
  const refused = await chat.act({ type: "travelers", contact, travelers: party });
  expect(refused.quote).toBeNull();
  expect(refused.reply).toMatch(/lap.*Mar 23|Mar 23.*lap/s);
});

test("the same flight in a second conversation is flagged before Confirm", async () => {
  const { chat, world } = await open({ suppliers: ["sabre"] });
  const words = "Boston to Miami on March 16";
  const { trip } = await confirm(chat, await quoteFirst(chat, await chat.say(words)));
  const second = await chat.visitor.converse({ world });
  const quoted = await quoteFirst(second, await second.say(words));
  expect(quoted.reply).toContain(`for the same days (locator ${trip.items[0].locator})`);
});

test("a meal is passed on as a request, and is never called confirmed", async () => {
  const { chat } = await open({ suppliers: ["sabre"] });
  const quoted = await quoteFirst(chat, await chat.say("fly Boston to Paris March 16, vegan meal"));
  expect(quoted.reply).toMatch(/your meal to the airline as a request/);
  expect((await confirm(chat, quoted)).reply).toMatch(
    /a request for your special meal, which is no guarantee/,
  );
});

test.each([
  ["flight.hold", "sold_out"],
  ["hotel.book", "sold_out"],
  ["car.book", "sold_out"],
  ["flight.ticket", "error_in_200"],
])("a family's flight, two rooms and car are all undone when %s fails", async (on, fault) => {
  const options = { policy: "leisure", suppliers: ["sabre"], hotelRates: "flexible" };
  const { chat, world } = await open(options);
  const view = await chat.say(
    "Boston to Orlando March 16 to 20 for 2 adults and kids aged 7 and 10, two rooms and a car",
  );
  const quoted = await quoteFirst(chat, view);
  expect(quoted.quote.plan.filter(({ op }) => op === "book").length).toBeGreaterThanOrEqual(2);
  await world.faults([{ on, do: fault }]);

  expect((await confirm(chat, quoted)).trip.status).toBe("rolled_back");
  const { orders, payments } = await world.ledger();
  for (const { state } of orders) expect(["refused", "cancelled", "voided"]).toContain(state);
  expect(payments.map(({ state }) => state)).toEqual(["released"]);
});

const minutesBetween = (first, last) => (Date.parse(last) - Date.parse(first)) / 60_000;

test("a car that has been chosen is fitted to the flights only when asked, and is booked at those hours", async () => {
  const { chat, billed } = await open({ policy: "leisure", suppliers: ["sabre"] });
  let view = await chat.say("Denver to Chicago March 16 to March 18 after 3pm, with a car");
  const flight = ofKind(view, "flight").find(({ arrivesAt }) => arrivesAt.startsWith("2027-03-16"));
  const searches = await billed();

  view = await chat.act({ type: "select", optionIds: [flight.id, ofKind(view, "car")[0].id] });
  expect(view.reply).toMatch(/12:00\sPM.*\d+:\d\d\sPM/);
  expect(await billed()).toEqual(searches);

  view = await chat.act(
    view.suggestions.find(({ label }) => /Fit the car/.test(label)).send.action,
  );
  expect(view.reply).not.toContain("new dates");
  const { pickUp, dropOff } = ofKind(view, "car").find(({ id }) =>
    view.selected.includes(id),
  ).listing;
  const leaves = flight.listing.slices[1].segments[0].departure.at;
  expect(minutesBetween(flight.arrivesAt, pickUp.at)).toSatisfy((wait) => wait > 0 && wait <= 30);
  expect(minutesBetween(dropOff.at, leaves)).toSatisfy((lead) => lead >= 90 && lead < 120);
  expect(await billed()).toHaveLength(searches.length + 1);

  view = await chat.act({ type: "travelers", ...view.sandbox.sampleManifest });
  expect((await confirm(chat, view)).trip.status).toBe("confirmed");
});

test("a connection that lands after midnight does not arrive by ten", async () => {
  const { chat } = await open({ policy: "leisure", suppliers: ["sabre"] });
  const view = await chat.say("San Francisco to Chicago March 16 to March 18, arrive by 10am");
  const nextDay = ofKind(view, "flight").filter(({ arrivesAt }) => arrivesAt >= "2027-03-17");
  expect(nextDay).toEqual([]);
  expect(view.reply).toMatch(/10:00\sAM/);
});

test("a deposit that only the quote states is no change of terms", async () => {
  const { chat } = await open({ policy: "leisure", suppliers: ["duffel"], hotelRates: "flexible" });
  await chat.say("hotel in Chicago March 16 to March 19");
  const shown = await chat.act({ type: "show_more", kind: "hotel" });
  const hotel = ofKind(shown, "hotel").find(({ listing }) => listing.terms.payment === "deposit");
  const view = await quoteFirst(chat, { ...shown, options: [hotel] });
  expect(view.quote.dueNow.minor).toBeLessThan(hotel.total.minor);
  expect(view.reply).not.toMatch(/changed/);
});
