import { expect, test } from "vitest";
import { deleteOldSearches } from "@/lib/shopping/old-searches";
import { chatsIn, confirm, ofKind, quoteFirst, TRIP } from "./chats";

const open = chatsIn();

test("every card was served by a supplier at its true total, and checked before it was shown", async () => {
  const { chat, world } = await open();
  const view = await chat.say(`${TRIP} and a car`);
  const served = await world.offers();
  const { calls } = await world.ledger();

  for (const kind of ["flight", "hotel", "car"]) {
    expect(ofKind(view, kind).length).toBeGreaterThanOrEqual(3);
    const checks = calls.filter(({ op }) => op === `${kind}.verify` || op === `${kind}.price`);
    expect(checks.length).toBeGreaterThanOrEqual(ofKind(view, kind).length);
  }
  for (const { kind, supplier, total, propertyId } of view.options) {
    const facts = { kind, supplier, total, ...(propertyId && { propertyId }) };
    expect(served).toContainEqual(expect.objectContaining(facts));
  }
  expect(view.progress).toEqual(expect.arrayContaining(["Searching Amadeus…", "Checking policy…"]));
});

test("withheld offers are counted, and nothing else of them reaches the browser", async () => {
  const { chat, world } = await open();
  const view = await chat.say(TRIP);
  const dear = (await world.offers()).filter((offer) => offer.nightly?.minor > 35_000);
  const shown = new Set(view.options.map(({ propertyId }) => propertyId));
  const hidden = dear.filter(({ propertyId }) => !shown.has(propertyId));

  expect(hidden.length).toBeGreaterThan(0);
  for (const { propertyId } of hidden) expect(JSON.stringify(view)).not.toContain(propertyId);
  expect(JSON.stringify(view)).not.toContain('"handle"');
  expect(view.withheld.map(({ rule }) => rule)).toEqual(
    expect.arrayContaining(["nightly_cap", "unknown_fare_family", "preferred_carrier"]),
  );
});

test("business class on a business trip is explained, and Personal shows it from the same search", async () => {
  const { chat, billed } = await open();
  const refused = await chat.say("Chicago to London next Tuesday in business class");
  expect(refused.options).toEqual([]);
  expect(refused.reply).toMatch(/policy allows economy only/);
  const searches = await billed();

  const allowed = await chat.act(refused.suggestions.at(-1).send.action);
  expect(new Set(allowed.options.map(({ cabin }) => cabin))).toEqual(new Set(["business"]));
  expect(await billed()).toEqual(searches);
});

test("a supplier that fails is named beside the rest, and a retry asks only that one", async () => {
  const faults = [{ on: "flight.search", do: "http_500", supplier: "amadeus" }];
  const { chat, billed } = await open({ faults });
  const partial = await chat.say(TRIP);
  expect(partial.reply).toMatch(/Amadeus did not answer for flights/);
  expect(ofKind(partial, "flight").length).toBeGreaterThan(0);
  expect((await chat.say("is that the cheapest?")).reply).toMatch(/offers found.*Amadeus did not/s);

  await chat.say("cheaper");
  expect(await billed()).not.toContain("amadeus flight.search");

  const whole = await chat.act({ type: "retry_search" });
  expect(whole.reply).not.toMatch(/did not answer/);
  expect((await billed()).filter((call) => call === "sabre flight.search")).toHaveLength(1);
});

test("an outage at every supplier is never called no flights, and hotels still show", async () => {
  const { chat } = await open({ faults: [{ on: "flight.search", do: "http_429", times: 99 }] });
  const view = await chat.say(TRIP);
  expect(view.reply).toMatch(/could not search flights\. That does not mean there are none/);
  expect(ofKind(view, "hotel").length).toBeGreaterThan(0);
});

test.each(["flight", "hotel"])(
  "a %s that its supplier will not vouch for is not shown",
  async (kind) => {
    const { chat } = await open({ faults: [{ on: `${kind}.verify`, do: "http_500", times: 500 }] });
    const view = await chat.say(TRIP);
    expect(ofKind(view, kind)).toEqual([]);
    expect(view.reply).toMatch(/could not verify/);
  },
);

test("hotels are searched again, aloud, only when the chosen flight lands on another day", async () => {
  const { chat, billed } = await open({ policy: "leisure", suppliers: ["sabre"] });
  let view = await chat.say("New York to London March 16 to March 20 with a hotel");
  expect(view.request.hotel.checkIn).toBe("2027-03-17");
  const landing = (day) =>
    ofKind(view, "flight").find(
      ({ arrivesAt }) => arrivesAt.startsWith(day) && arrivesAt > `${day}T05`,
    );
  const hotelSearches = async () =>
    (await billed()).filter((call) => call === "sabre hotel.search").length;

  view = await chat.act({ type: "select", optionIds: [landing("2027-03-17").id] });
  expect(await hotelSearches()).toBe(1);

  view = await chat.say("an earlier flight");
  view = await chat.act({ type: "select", optionIds: [landing("2027-03-16").id] });
  expect(view.reply).toMatch(/searched hotels again/);
  expect(ofKind(view, "hotel")[0].listing.checkIn).toBe("2027-03-16");
  expect(await hotelSearches()).toBe(2);
});

test("a booking with five follow-ups costs one search for each supplier and product", async () => {
  const { chat, billed } = await open({ policy: "leisure" });
  await chat.say(TRIP);
  const first = await billed();
  const followUps = ["cheaper", "nonstop", "show me that second hotel again", "more hotels"];
  for (const text of followUps) await chat.say(text);
  const view = await chat.say("a morning flight");
  const booked = await confirm(chat, await quoteFirst(chat, view));

  expect(booked.trip.status).toBe("confirmed");
  expect(await billed()).toEqual(first);
  expect(new Set(first).size).toBe(first.length);
});

test("fifty identical requests at once share one search for each supplier", async () => {
  const { converse, billed } = await open({ latencyMs: 200, suppliers: ["sabre"] });
  const chats = await Promise.all(Array.from({ length: 50 }, converse));
  await Promise.all(chats.map((chat) => chat.say("Boston to Miami on March 16")));

  for (const chat of chats) {
    await expect.poll(async () => (await chat.view()).options, { timeout: 60_000 }).not.toEqual([]);
  }
  expect(await billed()).toEqual(["amadeus", "duffel", "sabre"].map((s) => `${s} flight.search`));
}, 180_000);

test("a search is reused for fifteen minutes, by its own organization alone", async () => {
  const ask = (chat) => chat.say("Boston to Miami on March 16");
  const [ours, theirs] = [
    await open({ suppliers: ["sabre"] }),
    await open({ suppliers: ["sabre"] }),
  ];
  await ask(ours.chat);
  const once = await ours.billed();
  await ask(theirs.chat);
  expect(await theirs.billed()).toEqual(once);

  await ours.world.advanceClock(14);
  await ask(await ours.converse());
  expect(await ours.billed()).toEqual(once);
  await ours.world.advanceClock(2);
  await ask(await ours.converse());
  expect(await ours.billed()).toHaveLength(2 * once.length);
});

test("a cached search passes the policy of whoever asks next", async () => {
  const { app, world, chat } = await open({ policy: "leisure" });
  const words = "Chicago to London next Tuesday in business class";
  expect((await chat.say(words)).options).not.toEqual([]);
  const onBusiness = await app.visitor().converse({ world, policy: "corporate" });
  expect((await onBusiness.say(words)).options).toEqual([]);
});

test("a day with nothing on sale offers its neighbours, and a tap searches one", async () => {
  const faults = [{ on: "flight.search", do: "sold_out" }];
  const { chat } = await open({ suppliers: ["sabre"], faults });
  const empty = await chat.say("Boston to Miami on March 16");
  const view = await chat.act(empty.suggestions[1].send.action);
  expect(view.request.flight.departDate).toBe("2027-03-17");
  expect(view.options).not.toEqual([]);
});

test("stored searches go after 30 days of their world's time, and the chat goes on", async () => {
  const { app, world, chat } = await open({ now: "2020-03-10T15:00:00Z", suppliers: ["sabre"] });
  await chat.say("Chicago to Denver on June 9");
  const isStoredAfter = async (days: number) => {
    await world.advanceClock(days * 24 * 60);
    await deleteOldSearches(app.db, new Date());
    return (await app.db.search.count({ where: { conversationId: chat.id } })) > 0;
  };

  expect([await isStoredAfter(29), await isStoredAfter(2)]).toEqual([true, false]);
  expect(ofKind(await chat.say("nonstop only"), "flight").length).toBeGreaterThan(0);
});
