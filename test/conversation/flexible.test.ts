import { expect, test } from "vitest";
import type { View } from "@/lib/conversation/view/schema";
import { daysBetween, weekdayOf } from "@/lib/travel/time";
import { chatsIn, confirm, ofKind, quoteFirst } from "./chats";

const open = chatsIn();
const leisure = (options = {}) => open({ policy: "leisure", ...options });

const flightSearches = (billed: string[]) => billed.filter((it) => it.endsWith("flight.search"));
const lowestOf = ({ fareCalendar }: View) =>
  fareCalendar.toSorted((a, b) => a.total.minor - b.total.minor)[0];
const daysOf = ({ request: { flight } }: View) => ({
  departDate: flight.departDate,
  returnDate: flight.returnDate,
});

test("seven days at both ends cost under six searches, and the whole trip moves to the cheapest", async () => {
  const { chat, billed, world } = await leisure();
  const view = await chat.say(
    "Chicago to Denver April 13 to April 20 with a hotel and a car, give or take 3 days on both ends",
  );

  expect(flightSearches(await billed()).length).toBeLessThanOrEqual(6);
  expect(new Set(view.fareCalendar.map(({ departDate }) => departDate)).size).toBe(7);
  expect(view.isCalendarSampled).toBe(false);
  const { departDate, returnDate } = daysOf(view);
  expect(lowestOf(view)).toMatchObject({ departDate, returnDate });
  expect(view.request.hotel).toMatchObject({ checkIn: departDate, checkOut: returnDate });
  expect(view.request.car).toMatchObject({ pickUpDate: departDate, dropOffDate: returnDate });
  for (const { departsAt } of ofKind(view, "flight")) expect(departsAt).toContain(departDate);
  const served = (await world.offers()).map(
    (it) => `${it.departsAt?.slice(0, 10)} ${it.total.minor}`,
  );
  for (const fare of view.fareCalendar)
    expect(served).toContain(`${fare.departDate} ${fare.total.minor}`);

  const searches = await billed();
  const filtered = await chat.say("flights that leave after 5pm");
  expect(await billed()).toEqual(searches);
  expect(daysOf(filtered)).toEqual(daysOf(view));
  expect(filtered.fareCalendar).not.toEqual(view.fareCalendar);
});

test("a month costs under twelve, a day of it can be picked, and a day outside it ends it", async () => {
  const { chat, billed } = await leisure();
  const view = await chat.say("Boston to Miami, five nights sometime in May");
  expect(flightSearches(await billed()).length).toBeLessThanOrEqual(12);
  expect(view.fareCalendar).toHaveLength(26);
  for (const fare of view.fareCalendar)
    expect(daysBetween(fare.departDate, fare.returnDate)).toBe(5);

  const { total, ...days } = view.fareCalendar.find((it) => it !== lowestOf(view));
  const picked = await chat.act({ type: "pick_days", ...days });
  expect(daysOf(picked)).toEqual(days);
  expect(picked.fareCalendar).toHaveLength(26);
  const undone = await chat.act({ type: "undo" });
  expect(daysOf(undone)).toEqual(daysOf(view));
  expect(undone.fareCalendar).toHaveLength(26);

  const elsewhere = await chat.say("make it June 8 to June 12");
  expect(elsewhere.fareCalendar).toEqual([]);
  expect(elsewhere.chips.map(({ id }) => id)).not.toContain("flexibleDays");
});

test.each([
  ["May 12 give or take 3 days, one way", 6],
  ["any day in May, one way", 12],
])("without Amadeus, %s is a sample within %i searches, and says so", async (words, limit) => {
  const { chat, billed } = await leisure({ suppliers: ["duffel"] });
  const view = await chat.say(`Chicago to Denver ${words}`);
  expect(flightSearches(await billed()).length).toBeLessThanOrEqual(limit);
  expect(view.options.length).toBeGreaterThan(0);
  expect(view.fareCalendar.length).toBeGreaterThan(1);
  expect(view.isCalendarSampled).toBe(true);
  expect(view.reply).toMatch(/a sample/);
});

test("on business the calendar holds only fares that policy allows", async () => {
  const { chat, world } = await open({ policy: "corporate" });
  const view = await chat.say("Chicago to San Francisco April 13 to April 16, give or take 2 days");
  const isPreferred = ({ carrier }) => ["UA", "AA", "DL"].includes(carrier);
  const allowed = (await world.offers()).filter((it) => it.fareFamily && isPreferred(it));
  expect(view.fareCalendar).toHaveLength(5);
  for (const { total } of view.fareCalendar)
    expect(allowed).toContainEqual(expect.objectContaining({ total }));
});

test("flexible days wait for a missing origin, and the trip that they find is booked", async () => {
  const { chat, billed } = await leisure();
  const asked = await chat.say("a flight to Denver, the cheapest weekend in May");
  expect(asked.asks).toEqual(["flight.from"]);
  expect(await billed()).toEqual([]);

  const view = await chat.say("Chicago");
  expect(view.fareCalendar.map(({ departDate }) => weekdayOf(departDate))).toEqual([5, 5, 5, 5]);
  const booked = await confirm(chat, await quoteFirst(chat, view));
  expect(booked.trip.status).toBe("confirmed");
  expect(booked.fareCalendar).toEqual([]);
});

test("days that are not on sale change nothing, and removing the chip keeps the days in hand", async () => {
  const { chat } = await leisure();
  const view = await chat.say("Chicago to Denver May 12 or May 13, one way");
  const past = await chat.act({
    type: "flex_dates",
    depart: [{ first: "2027-01-01", last: "2027-01-09" }],
  });
  expect(past.reply).toMatch(/No flights are on sale/);
  expect(past.fareCalendar).toEqual(view.fareCalendar);

  const fixed = await chat.act({ type: "remove", chip: "flexibleDays" });
  expect(fixed.fareCalendar).toEqual([]);
  expect(daysOf(fixed)).toEqual(daysOf(view));
});

test("another airport is priced with its distance and saving, and taking it leaves the hotel", async () => {
  const { chat, billed } = await leisure();
  const before = await chat.say("Chicago to Miami May 3 to May 7 with a hotel");
  const searches = (await billed()).length;
  const view = await chat.say("or Fort Lauderdale");
  const [airport] = view.nearbyAirports;

  expect(await billed()).toHaveLength(searches + 1);
  expect(view.options).toEqual(before.options);
  expect(airport).toMatchObject({ code: "FLL", end: "to", distanceKm: 33 });
  expect(view.reply).toMatch(/Fort Lauderdale \(FLL\), 33 km from Miami, is \$/);
  const lowest = Math.min(...ofKind(view, "flight").map(({ total }) => total.minor));
  expect(airport.total.minor + airport.saving.minor).toBeLessThanOrEqual(lowest);

  const moved = await chat.act(airport.action);
  for (const { listing } of ofKind(moved, "flight")) {
    expect(listing.slices[0].segments.at(-1).arrival.airport).toBe("FLL");
    expect(listing.slices[1].segments[0].departure.airport).toBe("FLL");
  }
  expect(ofKind(moved, "hotel")).toEqual(ofKind(before, "hotel"));
  expect(moved.nearbyAirports.map(({ code }) => code)).toEqual(["MIA"]);
});

test("any LA airport prices the four others, which go when the trip leaves from elsewhere", async () => {
  const { chat } = await leisure();
  const view = await chat.say("From any LA airport to Denver on May 3");
  expect(view.nearbyAirports.map(({ code }) => code).sort()).toEqual(["BUR", "LGB", "ONT", "SNA"]);
  expect((await chat.say("from Seattle instead")).nearbyAirports).toEqual([]);
});
