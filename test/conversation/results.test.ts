import { expect, test } from "vitest";
import { travelMinutes } from "@/lib/shopping/ranking";
import { chatsIn, confirm, ofKind, quoteFirst, TRIP } from "./chats";

const start = chatsIn();
const leisure = (options = {}) => start({ policy: "leisure", seed: 41, ...options });

const RETURN = "Chicago to Denver next Tuesday, back Friday";
const lowest = (options) => Math.min(...options.map(({ total }) => total.minor));
const withReason = (view, code) => view.options.find((o) => o.reasons.some((r) => r.code === code));
const numbersOf = ({ segments }) => segments.map((s) => s.carrier + s.flightNumber);
const choiceOf = (view, id, label) =>
  view.parts
    .flatMap(({ filters }) => filters)
    .findLast((filter) => filter.id === id)
    .choices.find((choice) => choice.label.replace(/\s/g, " ") === label);
const labelsOn = ({ parts }) =>
  parts.flatMap(({ filters }) =>
    filters.flatMap(({ id, choices }) =>
      choices.flatMap(({ isOn, label }) => (isOn ? `${id} ${label.replace(/\s/g, " ")}` : [])),
    ),
  );

test("the first flights are the best, the cheapest and the fastest of all, and one has a bag", async () => {
  const { chat, world } = await leisure();
  const view = await chat.say("Chicago to San Francisco next Tuesday, back Friday");
  const leaders = ["best", "cheapest", "fastest", "bag"].map((code) => withReason(view, code));
  expect([...new Set(leaders)]).toEqual(view.options.slice(0, new Set(leaders).size));
  expect(new Set(leaders).size).toBeGreaterThan(2);
  for (const { why } of leaders) expect(why).toMatch(/\w/);
  const [, cheapest, fastest, withBag] = leaders;
  // Of one flight's sellers, one who can undo the sale may be 3% dearer.
  expect(cheapest.total.minor).toBeLessThanOrEqual(1.03 * lowest(await world.offers()));
  expect(withBag.listing).toMatchObject({ fareFamily: "standard", checkedBags: 1 });

  const [quickest] = (await chat.act({ type: "sort", preference: "faster" })).options;
  expect(travelMinutes(fastest.listing)).toBe(travelMinutes(quickest.listing));
  const unsorted = await chat.act({ type: "unsort", partId: "flight-1" });
  expect(unsorted.options.map(({ id }) => id)).toEqual(view.options.map(({ id }) => id));
});

test("the price that a reply starts from counts a card that the same message brought", async () => {
  const { chat } = await leisure();
  await chat.say("a hotel in Miami next Tuesday for 2 nights");
  const view = await chat.say("make it 3 nights, and which one is the cheapest?");
  const nightly = Math.min(...view.options.map((option) => option.nightly.minor));
  expect(view.options).toHaveLength(7);
  expect(view.reply).toMatch(
    new RegExp(`7 verified hotels.* from \\$${(nightly / 100).toFixed(2)} a`),
  );
});

test("outbound, return and fare are chosen in turn, from offers that were sold so, and booked", async () => {
  const { chat, world, billed } = await leisure();
  await chat.say(RETURN);
  const searches = await billed();
  const outbound = await chat.say("let me pick the outbound first");
  const ways = outbound.options.map(({ listing }) => numbersOf(listing.slices[0]).join());
  expect(new Set(ways).size).toBe(6);
  expect(withReason(outbound, "cheapest").difference.minor).toBe(0);

  const returns = await chat.say("the first one");
  expect([returns.selected, returns.parts[0].variants]).toEqual([[], { of: "leg", leg: 1 }]);
  expect(returns.options.length).toBeGreaterThan(2);
  const served = (await world.offers()).map(({ flights, total }) => `${flights} ${total.minor}`);
  for (const { listing, total, difference } of returns.options) {
    expect(numbersOf(listing.slices[0]).join()).toBe(ways[0]);
    expect(served).toContain(`${listing.slices.flatMap(numbersOf)} ${total.minor}`);
    expect(difference.minor).toBe(total.minor - outbound.options[0].total.minor);
  }

  await chat.say("the first one");
  const fares = await chat.say("what other fares are there?");
  expect(fares.options.map(({ listing }) => listing.fareFamily)).toContain("standard");
  expect(fares.selected).toEqual([returns.options[0].id]);
  const chosen = await chat.say("I'll take the standard fare");
  const fare = chosen.options.find(({ id }) => chosen.selected.includes(id));
  expect(fare.listing.fareFamily).toBe("standard");
  expect(fare.listing.slices).toEqual(returns.options[0].listing.slices);

  await confirm(chat, await chat.act({ type: "travelers", ...chosen.sandbox.sampleManifest }));
  expect((await world.ledger()).orders).toMatchObject([{ state: "ticketed", total: fare.total }]);
  expect(await billed()).toEqual(searches);
});

test("looking at another hotel's rooms keeps the choice and its quote", async () => {
  const { chat } = await leisure();
  const first = await chat.say("a hotel in Denver next Tuesday for 2 nights");
  const { quote, selected } = await quoteFirst(chat, first);
  const other = first.options[1];
  const rooms = await chat.act({ type: "show_variants", of: "room", optionIds: [other.id] });
  const rates = rooms.options.filter(({ difference }) => difference);
  expect(new Set(rates.map(({ propertyId }) => propertyId))).toEqual(new Set([other.propertyId]));
  expect(new Set(rates.map(({ listing }) => listing.roomName)).size).toBe(3);
  expect([rooms.selected, rooms.quote.id]).toEqual([selected, quote.id]);

  const named = await chat.say(`I'll take the one called ${first.options[0].name}`);
  expect([named.selected, named.reopened]).toEqual([selected, undefined]);
  const all = await chat.say("back to the list");
  expect(all.options.map(({ id }) => id)).toEqual(first.options.map(({ id }) => id));
});

test("a policy withholds a hotel's dearer rooms as it does anything else", async () => {
  const { chat } = await start({ policy: "corporate" });
  const { options } = await chat.say("a hotel in San Francisco next Tuesday for 2 nights");
  const dearest = options.toSorted((a, b) => b.total.minor - a.total.minor)[0];
  const rooms = await chat.act({ type: "show_variants", of: "room", optionIds: [dearest.id] });
  for (const { nightly } of rooms.options) expect(nightly.minor).toBeLessThanOrEqual(35_000);
  const refused = await chat.send({
    action: { type: "show_variants", of: "fare", optionIds: [rooms.options[0].id] },
  });
  expect(refused.status).toBeGreaterThanOrEqual(400);
});

test.each([
  [
    "es-MX",
    "De Chicago a Denver el próximo martes, regreso el viernes, con hotel",
    "¿qué otras tarifas tiene el segundo vuelo?",
    "quiero ver otras opciones de regreso",
    "¿qué habitaciones tiene el primer hotel?",
  ],
  [
    "zh-TW",
    "下週二從芝加哥飛丹佛，週五回來，要飯店",
    "第二班有哪些票價？",
    "還有其他回程嗎",
    "第一家飯店還有其他房型嗎",
  ],
])("fares, returns and rooms are asked for in %s", async (locale, trip, fares, returns, rooms) => {
  const { chat } = await leisure({ locale });
  await chat.say(trip);
  const opened = async (text, at) => (await chat.say(text)).parts[at].variants;
  expect(await opened(fares, 0)).toEqual({ of: "fare" });
  expect(await opened(returns, 0)).toEqual({ of: "leg", leg: 1 });
  expect(await opened(rooms, 1)).toEqual({ of: "room" });
});

test("typed wishes are on in the controls, and each control turns its own wish off", async () => {
  const { chat, billed } = await leisure();
  await chat.say(TRIP);
  const searches = await billed();
  await chat.say("nonstop only, and leave after 10:30 am");
  let view = await chat.say("a hotel with a pool and free cancellation");
  expect(labelsOn(view)).toEqual([
    "stops Nonstop",
    "departure.outbound From 10:30 AM",
    "cancellation Free cancellation",
    "amenities Pool",
  ]);
  for (const [id, label] of [
    ["stops", "Nonstop"],
    ["cancellation", "Free cancellation"],
    ["amenities", "Pool"],
  ])
    view = await chat.act(choiceOf(view, id, label).action);
  view = await chat.act(choiceOf(view, "departure.outbound", "By 9:00 AM").action);
  for (const airline of ["United Airlines", "Alaska Airlines"])
    view = await chat.act(choiceOf(view, "carrier", airline).action);
  view = await chat.act(choiceOf(view, "amenities", "Breakfast").action);
  expect(labelsOn(view)).toEqual([
    "carrier Alaska Airlines",
    "carrier United Airlines",
    "departure.outbound By 9:00 AM",
    "amenities Breakfast",
  ]);
  for (const { name, departsAt } of ofKind(view, "flight"))
    expect([/^(Alaska|United)/.test(name), departsAt.slice(11, 16) <= "09:00"]).toEqual([
      true,
      true,
    ]);
  expect(ofKind(view, "hotel").map(({ listing }) => listing.breakfastIncluded)).toEqual(
    Array(6).fill(true),
  );
  expect(await billed()).toEqual(searches);
});

test("every control can be turned on, leaves something to show, and can be turned off", async () => {
  const { chat } = await leisure({ suppliers: ["sabre"] });
  const first = await chat.say("Boston to Madrid May 3 to May 6, with a hotel and a car");
  for (const [at, { id: partId, filters }] of first.parts.entries()) {
    for (const { id, choices } of filters) {
      const { label, action } = choices[0];
      const on = await chat.act(action);
      const choice = on.parts[at].filters.find((it) => it.id === id).choices.find((it) => it.isOn);
      expect([choice?.label, on.options.some((it) => it.partId === partId)]).toEqual([label, true]);
      expect(labelsOn(await chat.act(choice.action))).toEqual([]);
    }
  }
  expect(ofKind(first, "car").map(({ listing }) => listing.automatic)).toContain(false);
});

test("an earlier search is kept with its price, and comes back with no new search", async () => {
  const { chat, billed } = await leisure();
  const first = await chat.say(RETURN);
  await chat.say("nonstop only");
  const second = await chat.say("make it Seattle instead");
  expect(second.earlier).toMatchObject([
    { title: "Chicago to Denver", lowest: [{ kind: "flight" }] },
  ]);
  const searches = await billed();
  const back = await chat.act({ type: "revisit", seq: second.earlier[0].seq });
  expect(back.request.flight).toEqual({ ...first.request.flight, nonstop: true });
  expect(lowest(back.options)).toBe(second.earlier[0].lowest[0].total.minor);
  expect(back.earlier.map(({ title }) => title)).toEqual(["Chicago to Seattle"]);
  expect(await billed()).toEqual(searches);
});

test("a hotel has its photos and guest score whoever sells the room", async () => {
  const { app, chat } = await leisure();
  await chat.say("a hotel in Denver next Tuesday for 2 nights");
  const { options } = await chat.say("only hotels with a guest score of at least 8.5");
  expect(options.some(({ supplier }) => supplier !== "duffel")).toBe(true);
  for (const { listing } of options)
    expect(listing.property.reviews.score).toBeGreaterThanOrEqual(8.5);
  const photo = await fetch(app.url + options[0].listing.property.photos[0]);
  expect([photo.status, photo.headers.get("content-type")]).toEqual([200, "image/svg+xml"]);
});
