import { expect, test } from "vitest";
import { unboughtParts } from "./asked";
import { obstaclesTo } from "./obstacles";

// Boston to Rome overnight, by car to Milan, and home. Each case spoils it in one way.

const BOS = { name: "Boston", airport: "BOS", latitude: 42.36, longitude: -71.01 };
const FCO = { name: "Rome", airport: "FCO", latitude: 41.8, longitude: 12.25 };
const MXP = { name: "Milan", airport: "MXP", latitude: 45.63, longitude: 8.72 };
const june = (day: number) => `2027-06-${day}`;
const stop = (place, day: number, time: string) => ({
  ...place,
  at: `${june(day)}T${time}:00${place === BOS ? "-04:00" : "+02:00"}`,
});

function tour() {
  return {
    legs: [
      { from: stop(BOS, 10, "18:00"), to: stop(FCO, 11, "08:00") },
      { from: stop(MXP, 18, "13:00"), to: stop(BOS, 18, "16:00") },
    ],
    rome: { ...FCO, checkIn: june(11), checkOut: june(14) },
    milan: { ...MXP, checkIn: june(14), checkOut: june(18) },
    rental: { pickUp: stop(FCO, 11, "08:30"), dropOff: stop(MXP, 18, "11:00"), driver: "ANA RUIZ" },
    driver: { givenName: "Ana", familyName: "Ruiz", bornOn: "2006-06-11" },
  };
}

function partsOf({ legs, rome, milan, rental }) {
  return [
    { partId: "flight-1", order: { kind: "flight", legs } },
    { partId: "hotel-1", order: { kind: "hotel", stay: rome } },
    { partId: "hotel-2", order: { kind: "hotel", stay: milan } },
    { partId: "car-1", order: { kind: "car", rental } },
  ];
}

function kindsFound(spoil, warnings = []) {
  const trip = tour();
  spoil(trip);
  return obstaclesTo(partsOf(trip), [trip.driver], warnings).map(({ kind }) => kind);
}

const set = Object.assign;

test("an open jaw with two stays and a one-way car can be taken by a driver of just 21", () => {
  expect(kindsFound(() => {})).toEqual([]);
});

test("a landing in the small hours may keep the night before", () => {
  const early = (trip) => set(trip.rome, { checkIn: june(10) });
  expect(
    kindsFound((trip) => [early(trip), set(trip.legs[0], { to: stop(FCO, 11, "02:40") })]),
  ).toEqual([]);
  expect(kindsFound(early)).toEqual(["misfit"]);
});

test.each([
  ["impossible", "legs that overlap", (t) => set(t.legs[1], { from: stop(MXP, 11, "07:00") })],
  ["impossible", "legs sold out of order", (t) => t.legs.reverse()],
  ["impossible", "a driver a day short of 21", (t) => set(t.driver, { bornOn: "2006-06-12" })],
  ["impossible", "a driver who is not traveling", (t) => set(t.rental, { driver: "BO LI" })],
  ["misfit", "a second stay in the wrong town", (t) => set(t.milan, BOS)],
  ["misfit", "a stay past the flight home", (t) => set(t.milan, { checkOut: june(19) })],
  ["misfit", "a car before the landing", (t) => set(t.rental, { pickUp: stop(FCO, 11, "07:30") })],
  [
    "misfit",
    "a car due after the take-off",
    (t) => set(t.rental, { dropOff: stop(MXP, 18, "14:00") }),
  ],
  ["misfit", "a car left far away", (t) => set(t.rental, { dropOff: stop(BOS, 17, "11:00") })],
  ["no_bed", "a night between the stays", (t) => set(t.milan, { checkIn: june(15) })],
])("%s: %s", (kind, _flaw, spoil) => {
  expect(kindsFound(spoil)).toEqual([kind]);
});

test("a warning excuses only its own part and its own doubt, and never the impossible", () => {
  const far = (trip) => set(trip.milan, BOS);
  const warned = (code, partId) => [{ code, partIds: [partId] }];

  expect(kindsFound(far, warned("hotel_far", "hotel-2"))).toEqual([]);
  expect(kindsFound(far, warned("hotel_far", "hotel-1"))).toEqual(["misfit"]);
  expect(kindsFound(far, warned("no_bed", "hotel-2"))).toEqual(["misfit"]);
  expect(kindsFound((trip) => trip.legs.reverse(), warned("legs_overlap", "flight-1"))).toEqual([
    "impossible",
  ]);
});

test("each part must be bought as it was asked for, unless the traveler revised it", () => {
  const orders = partsOf(tour()).map(({ order }) => order);
  const stay = (partId, place, more = {}) => ({ kind: "hotel", partId, place, ...more });
  const legs = [
    { from: BOS, to: FCO, day: june(10) },
    { from: MXP, to: BOS, day: june(18) },
  ];
  const flight = { kind: "flight", partId: "flight-1", legs };
  const car = { kind: "car", partId: "car-1", place: FCO, dropOff: MXP };
  const stays = [stay("hotel-1", FCO, { nights: 3 }), stay("hotel-2", MXP)];
  const third = [...stays, stay("hotel-3", MXP)];
  const missing = (asked, revisions = []) => unboughtParts(asked, revisions, orders).length;

  expect(missing([flight, ...stays, car])).toBe(0);
  expect(
    missing([
      { ...flight, legs: legs.slice(0, 1) },
      { ...car, dropOff: FCO },
    ]),
  ).toBe(2);
  expect(
    missing([
      stay("hotel-1", FCO, { nights: 4 }),
      stay("hotel-2", MXP, { days: [june(14), june(17)] }),
    ]),
  ).toBe(2);
  expect(missing([stay("hotel-1", BOS)], [{ partId: "hotel-1", isRemoved: false }])).toBe(0);
  expect(missing(third, [{ partId: "hotel-3", isRemoved: false }])).toBe(1);
  expect(missing(third, [{ partId: "hotel-3", isRemoved: true }])).toBe(0);
});
