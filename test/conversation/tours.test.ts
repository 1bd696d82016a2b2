import { expect, test } from "vitest";
import { chatsIn, confirm, ofPart, quoteFirst } from "./chats";

const open = chatsIn();

const LEISURE = { policy: "leisure", suppliers: ["sabre"], hotelRates: "flexible" };
const ITALY =
  "New York to Rome June 5, 3 nights there, then 3 nights in Florence, home from Milan June 13, with hotels";
const MIDWEST = "New York to Chicago April 1, then Denver April 4, back to New York April 7";
const BOTH = `${MIDWEST}, a hotel in Chicago and a hotel in Denver`;

const stopsOf = ({ itinerary }) =>
  itinerary.map(({ title, start, end }) => [title, start.slice(5), end?.slice(5)].join(" ").trim());
const nightsOf = (view, partId) => {
  const { checkIn, checkOut } = ofPart(view, partId)[0].listing;
  return [
    view.parts.find(({ id }) => id === partId).anchor.name,
    checkIn.slice(5),
    checkOut.slice(5),
  ];
};
const codesOf = ({ quote }) => quote.warnings.map(({ code }) => code);
const liveOrders = async (world) =>
  (await world.ledger()).orders.filter(({ state }) => ["ticketed", "confirmed"].includes(state));

test("a tour is booked whole, and its night with no bed is pointed out and can be mended", async () => {
  const { chat, world } = await open(LEISURE);
  let view = await chat.say(ITALY);
  expect(view.parts.map(({ id }) => id)).toEqual(["flight-1", "hotel-1", "hotel-2"]);
  expect(stopsOf(view)).toEqual([
    "New York to Rome 06-05",
    "Rome 06-06 06-09",
    "Rome to Florence 06-09",
    "Florence 06-09 06-12",
    "Florence to Milan 06-13",
    "Milan to New York 06-13",
  ]);

  view = await quoteFirst(chat, view);
  expect(codesOf(view)).toEqual(["no_bed"]);
  expect(view.reply).toContain(view.quote.warnings[0].text);

  view = await quoteFirst(chat, await chat.act(view.quote.warnings[0].mend.send.action));
  expect(codesOf(view)).toEqual([]);
  const { trip } = await confirm(chat, view);
  expect(trip.items.map(({ partId }) => partId)).toEqual([
    "flight-1",
    "hotel-1",
    "hotel-2",
    "hotel-3",
  ]);
  expect((await liveOrders(world)).map(({ locator }) => locator).sort()).toEqual(
    trip.items.map(({ locator }) => locator).sort(),
  );
  const verdicts = (await chat.audit()).events.filter(({ data }) => data.node === "trip_check");
  expect(verdicts.map(({ data }) => data.reasons)).toEqual([["no_bed"], [], []]);
});

test("a hotel in each city is a stay on that city's nights", async () => {
  const { chat } = await open(LEISURE);
  const view = await chat.say(BOTH);
  expect(nightsOf(view, "hotel-1")).toEqual(["Chicago", "04-01", "04-04"]);
  expect(nightsOf(view, "hotel-2")).toEqual(["Denver", "04-04", "04-07"]);
});

test("a hotel in the second city gets that city's nights, and a second hotel is added beside it", async () => {
  const { chat } = await open(LEISURE);
  let view = await chat.say(`${MIDWEST}, hotel in Denver`);
  expect(nightsOf(view, "hotel-1")).toEqual(["Denver", "04-04", "04-07"]);

  view = await chat.say("I need a second hotel in Chicago from April 1 to 4");
  expect(view.parts.map(({ id }) => id)).toEqual(["flight-1", "hotel-2", "hotel-1"]);
  expect(nightsOf(view, "hotel-2").slice(1)).toEqual(["04-01", "04-04"]);
});

test.each([
  ["words", { text: "Change the second flight to April 5" }],
  [
    "its chip",
    { action: { type: "edit", chip: "departDate", partId: "flight-1", leg: 1, text: "April 5" } },
  ],
])("a middle leg is moved by %s, and takes its stays with it", async (_, body) => {
  const { chat } = await open(LEISURE);
  await chat.say(BOTH);
  expect(stopsOf(await (body.text ? chat.say(body.text) : chat.act(body.action)))).toEqual([
    "New York to Chicago 04-01",
    "Chicago 04-01 04-05",
    "Chicago to Denver 04-05",
    "Denver 04-05 04-07",
    "Denver to New York 04-07",
  ]);
});

test("a stay that moves is named by the town it leaves, and a kept choice by its nights", async () => {
  const { chat } = await open(LEISURE);
  const view = await chat.say("hotel in Rome June 5 to 8, then a hotel in Florence June 8 to 11");
  const [rome] = ofPart(view, "hotel-1");
  await chat.act({ type: "select", optionIds: [rome.id] });
  const update = (partId, wishes) =>
    chat.act({ type: "commands", commands: [{ type: "update_part", partId, wishes }] });

  expect((await update("hotel-2", { place: "VCE" })).reply).toContain("Hotel in Florence → Venice");
  const { reply } = await update("hotel-1", { checkIn: "2027-06-04" });
  expect(reply).toContain(`still ${rome.name}, from Fri, Jun 4 to`);
  expect(reply).not.toContain("verified hotels in Rome");
});

test("a plain return shows the way back to its airport from the last stay", async () => {
  const { chat } = await open(LEISURE);
  await chat.say("Boston to Rome June 5 to June 12 with a hotel");
  const { itinerary } = await chat.say("the last two nights in Naples");
  expect(itinerary.at(-1)).toMatchObject({ title: "Naples to Rome", start: "2027-06-12" });
});

test("one stay or one leg is removed alone", async () => {
  const { chat } = await open(LEISURE);
  await chat.say(BOTH);
  await chat.act({ type: "remove", chip: "hotel", partId: "hotel-1" });
  const view = await chat.act({ type: "remove", chip: "leg", partId: "flight-1", leg: 1 });
  expect(stopsOf(view)).toEqual([
    "New York to Chicago 04-01",
    "Chicago to Denver 04-04",
    "Denver 04-04 04-07",
    "Denver to New York 04-07",
  ]);
  expect(view.itinerary[1].kind).toBe("overland");
  expect(ofPart(view, "flight-1")[0].listing.slices).toHaveLength(2);
});

test("one booked stay is changed or cancelled, and the other is not touched", async () => {
  const { chat, world } = await open(LEISURE);
  const { trip } = await confirm(chat, await quoteFirst(chat, await chat.say(BOTH)));
  const [flight, chicago, denver] = trip.items.map(({ locator }) => locator);

  const changing = await chat.say("change the Denver hotel to a cheaper one");
  expect(changing.parts.map(({ id }) => id)).toEqual(["hotel-2"]);
  const changed = await confirm(chat, await quoteFirst(chat, changing));
  const live = async () => (await liveOrders(world)).map(({ locator }) => locator);
  expect(await live()).toEqual(expect.arrayContaining([flight, chicago]));
  expect(await live()).toHaveLength(3);
  expect(await live()).not.toContain(denver);
  expect(changed.stage).toBe("settled");

  await confirm(chat, await chat.say("cancel the hotel in Chicago"));
  expect(await live()).toHaveLength(2);
  expect(await live()).not.toContain(chicago);
});

test("into one city and out of another is an open jaw", async () => {
  const { chat } = await open(LEISURE);
  const view = await chat.say("fly into Rome May 4 and out of Milan May 12, from Boston");
  expect(stopsOf(view)).toEqual([
    "Boston to Rome 05-04",
    "Rome to Milan 05-12",
    "Milan to Boston 05-12",
  ]);
  expect(view.itinerary.map(({ kind }) => kind)).toEqual(["flight", "overland", "flight"]);
});

test("a leg that is refused is not flown", async () => {
  const { chat } = await open(LEISURE);
  const view = await chat.say(
    "I don't fly from Rome to Paris. New York to Rome June 3, Paris to New York June 14",
  );
  expect(view.itinerary.filter(({ kind }) => kind === "flight").map(({ title }) => title)).toEqual([
    "New York to Rome",
    "Paris to New York",
  ]);
});

test("two tickets that overlap get no quote, and the mend gives one", async () => {
  const { chat, world } = await open(LEISURE);
  const ticket = (from, to) => ({
    type: "add_part",
    kind: "flight",
    legs: [{ from, to, date: "2027-06-03" }],
  });
  const shown = await chat.act({
    type: "commands",
    commands: [ticket("JFK", "FCO"), ticket("FCO", "CDG")],
  });
  const refused = await quoteFirst(chat, shown);
  expect([refused.quote, refused.stage]).toEqual([null, "choosing"]);
  expect((await world.ledger()).orders).toEqual([]);

  const mended = await quoteFirst(chat, await chat.act(refused.suggestions[0].send.action));
  expect(codesOf(mended)).toEqual([]);
});

test("of namesake towns, the one near the flight's end gets the hotel", async () => {
  const { chat } = await open({ ...LEISURE, locale: "es-MX" });
  const view = await chat.say(
    "De Ciudad de México a Monterrey del 5 al 8 de abril, con hotel en San Pedro",
  );
  expect(view.anchor.location.latitude).toBeCloseTo(25.66, 0);
  expect(view.anchor.location.longitude).toBeCloseTo(-100.4, 0);
});

test("a hotel far from the flight's end is warned of, and the mend moves it there", async () => {
  const { chat } = await open(LEISURE);
  await chat.say("Mexico City to Monterrey April 5 to April 8");
  const far = await chat.act({ type: "add_part", kind: "hotel", wishes: { place: "Los Angeles" } });
  const warned = await quoteFirst(chat, far);
  expect(codesOf(warned)).toEqual(["hotel_far"]);
  const mended = await chat.act(warned.quote.warnings[0].mend.send.action);
  expect(mended.request.hotel.city).toBe("MTY");
});

test("a landing in the small hours keeps the night before", async () => {
  const { chat } = await open({ ...LEISURE, suppliers: undefined });
  await chat.say("Los Angeles to New York April 13 to April 16 after 3pm, with a hotel");
  const shown = await chat.act({ type: "show_more", kind: "flight" });
  const late = shown.options.find(({ arrivesAt = "" }) => /^2027-04-14T0[0-4]/.test(arrivesAt));
  const view = await chat.act({ type: "select", optionIds: [late.id] });
  expect(view.request.hotel.checkIn).toBe("2027-04-13");
  expect(nightsOf(view, "hotel-1")[1]).toBe("04-13");
});

test("the car waits at the airport of landing, after the landing", async () => {
  const { chat } = await open({ ...LEISURE, suppliers: undefined });
  await chat.say("Denver to New York April 5 to April 8 with a rental car");
  const shown = await chat.act({ type: "show_more", kind: "flight" });
  const landingOf = ({ listing }) => listing.slices[0].segments.at(-1).arrival;
  const newark = ofPart(shown, "flight-1").find((card) => landingOf(card).airport === "EWR");
  const view = await chat.act({ type: "select", optionIds: [newark.id] });
  for (const { listing } of ofPart(view, "car-1")) {
    expect(listing.pickUp.airport).toBe("EWR");
    expect(Date.parse(listing.pickUp.at)).toBeGreaterThanOrEqual(Date.parse(landingOf(newark).at));
  }
  expect(codesOf(await quoteFirst(chat, view))).toEqual([]);
});

test("a car is dropped in another city", async () => {
  const { chat } = await open(LEISURE);
  await chat.say("a car in Los Angeles May 5 to May 9");
  const view = await chat.say("I'd like to drop it off in San Francisco");
  expect(view.options[0].listing).toMatchObject({
    pickUp: { airport: "LAX" },
    dropOff: { airport: "SFO" },
  });
  expect((await confirm(chat, await quoteFirst(chat, view))).trip.status).toBe("confirmed");
});

test.each([
  [19, null],
  [23, ["young_driver_fee"]],
])("a driver aged %i is refused or warned", async (age, codes) => {
  const { chat } = await open(LEISURE);
  const shown = await chat.say("a car in Denver April 5 to April 8");
  const { sandbox } = await chat.act({ type: "select", optionIds: [shown.options[0].id] });
  const { contact, travelers } = sandbox.sampleManifest;
  const driver = { ...travelers[0], bornOn: `${2027 - age}-01-01` };
  const view = await chat.act({ type: "travelers", contact, travelers: [driver] });
  expect(view.quote && codesOf(view)).toEqual(codes);
  expect(view.reply).toContain(String(age));
});

test("a child who flies alone is given no adult, and a person is called", async () => {
  const { chat } = await open(LEISURE);
  const view = await chat.say(
    "my 11 year old son is flying alone from Boston to Denver on April 5",
  );
  expect([view.stage, view.options]).toEqual(["with_agent", []]);
  expect(view.request.flight.travelers).toBe(1);
});

test("a trip quoted in two conversations is bought in only one", async () => {
  const { chat, world } = await open(LEISURE);
  const other = await chat.visitor.converse({ world, policy: "leisure" });
  const TRIP = "Boston to Denver April 2 to April 5 with a hotel";
  const first = await quoteFirst(chat, await chat.say(TRIP));
  const second = await quoteFirst(other, await other.say(TRIP));
  await confirm(chat, first);

  const stopped = await confirm(other, second);
  expect([stopped.trip, stopped.quote]).toEqual([null, null]);
  expect(stopped.reply).toMatch(/already/);
  expect(await liveOrders(world)).toHaveLength(2);
});

test("a move in the lowest total is the difference between what was and is on show", async () => {
  const { chat } = await open({ policy: "leisure" });
  const lowest = ({ options }) => Math.min(...options.map(({ total }) => total.minor));
  let before = await chat.say("Boston to Denver April 2, one way");
  for (const day of [3, 4, 5, 6]) {
    const view = await chat.say(`no, April ${day}`);
    const change = lowest(view) - lowest(before);
    const amount = (Math.abs(change) / 100).toFixed(2).replace(".00", "");
    expect(view.reply).toContain(`$${amount} ${change > 0 ? "more" : "less"} than before`);
    before = view;
  }
});
