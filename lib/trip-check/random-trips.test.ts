import fc from "fast-check";
import { expect, test } from "vitest";
import { airportTimeZone } from "@/lib/travel/places/airports";
import { person, stay, ticket } from "@/test/support/trip-parts";
import { checkTrip } from "./check-trip";
import { isBlocking } from "./finding";

// The oracle walks a diary night by night, and shares no code with the check. Its cities are too
// far apart to reach overland in a trip's time, so a hotel is either in the right city or not.

const AIRPORTS = { NewYork: "JFK", Denver: "DEN", Rome: "FCO", Tokyo: "HND", Honolulu: "HNL" };
const CITIES = Object.keys(AIRPORTS);
const HOUR = 3_600_000;

const CLOCKS = Object.fromEntries(
  CITIES.map((city) => {
    const timeZone = airportTimeZone(AIRPORTS[city]);
    return [
      city,
      new Intl.DateTimeFormat("sv", { timeZone, dateStyle: "short", timeStyle: "short" }),
    ];
  }),
);

function onClock(city, ms) {
  const [, day, hour] = CLOCKS[city]
    .format(ms)
    .match(/-(\d\d) (\d\d)/)
    .map(Number);
  return { day, hour, text: `${AIRPORTS[city]} ${day} ${String(hour).padStart(2, "0")}:00` };
}

const between = (min, max) => fc.integer({ min, max });
const seldom = (usual, odd) =>
  fc.oneof({ weight: 7, arbitrary: usual }, { weight: 1, arbitrary: odd });
const slip = seldom(fc.constant(0), between(-2, 2));

const hops = fc.array(
  fc.record({
    step: between(1, 4),
    hoursBefore: seldom(between(30, 70), between(-4, 70)),
    hoursFlown: between(5, 14),
    hotel: seldom(fc.constant("right"), fc.constantFrom("none", "wrong")),
    slipIn: slip,
    slipOut: slip,
  }),
  { minLength: 1, maxLength: 6 },
);

function diaryOf(drawn) {
  let [at, ms] = [0, Date.UTC(2027, 5, 3)];
  const legs = drawn.map(({ step, hoursBefore, hoursFlown }) => {
    const [from, leaves] = [CITIES[at], ms + hoursBefore * HOUR];
    at = (at + step) % CITIES.length;
    ms = leaves + hoursFlown * HOUR;
    return { from, to: CITIES[at], leaves, lands: ms };
  });
  const visits = legs.map((leg, index) => {
    const landing = onClock(leg.to, leg.lands);
    const takeOff = legs[index + 1] && onClock(leg.to, legs[index + 1].leaves);
    const first = landing.day - (landing.hour < 5 ? 1 : 0);
    return { city: leg.to, first, takeOff, last: takeOff?.day ?? first + 2 };
  });
  const rooms = visits.flatMap(({ city, first, last }, index) => {
    const { hotel, slipIn, slipOut } = drawn[index];
    const town = hotel === "wrong" ? "Sydney" : city;
    const room = { town, checkIn: first + slipIn, checkOut: last + slipOut };
    return hotel === "none" || city === "NewYork" || room.checkIn >= room.checkOut ? [] : [room];
  });
  return { legs, visits, rooms };
}

const range = (first, end) => Array.from({ length: Math.max(end - first, 0) }, (_, i) => first + i);
const nightsOf = ({ checkIn, checkOut }) => range(checkIn, checkOut);

function judge({ legs, visits, rooms }) {
  if (legs.some((leg, index) => leg.leaves < legs[index - 1]?.lands)) return "impossible";
  const isThere = (room, { city, first, takeOff }) =>
    city === room.town && nightsOf(room).every((it) => it >= first && it < (takeOff?.day ?? 99));
  if (!rooms.every((room) => visits.some((visit) => isThere(room, visit)))) return "doubtful";
  const isSleptOnce = (visit) => {
    const booked = rooms.filter((room) => isThere(room, visit)).flatMap(nightsOf);
    const { first, takeOff } = visit;
    const end = takeOff ? takeOff.day - (takeOff.hour < 5 ? 1 : 0) : Math.max(...booked) + 1;
    const isCovered = range(first, end).every((night) => booked.includes(night));
    return isCovered && new Set(booked).size === booked.length;
  };
  const away = visits.filter(({ city }) => city !== "NewYork");
  return rooms.length === 0 || away.every(isSleptOnce) ? "sound" : "doubtful";
}

test("the check agrees with a night-by-night diary on random trips", () => {
  const seen = { sound: 0, doubtful: 0, impossible: 0 };
  const agrees = fc.property(hops, fc.boolean(), (drawn, isOneTicket) => {
    const diary = diaryOf(drawn);
    const slices = diary.legs.map(
      ({ from, to, leaves, lands }) => `${onClock(from, leaves).text} > ${onClock(to, lands).text}`,
    );
    const parts = [
      ...(isOneTicket ? [ticket(1, ...slices)] : slices.map((slice, i) => ticket(i + 1, slice))),
      ...diary.rooms.map((room, i) => stay(i + 1, room.town, room.checkIn, room.checkOut)),
    ];

    const findings = checkTrip({ parts: parts.toReversed(), travelers: [person("Ana")] });

    const doubt = findings.length > 0 ? "doubtful" : "sound";
    const verdict = findings.some(isBlocking) ? "impossible" : doubt;
    expect(verdict).toBe(judge(diary));
    seen[verdict] += 1;
  });

  fc.assert(agrees, { seed: 7, numRuns: 3000 });
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(30);
});
