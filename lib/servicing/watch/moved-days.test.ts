import { expect, test } from "vitest";
import { carOffer, flightOffer, hotelOffer } from "@/test/support/offers";
import { movedRental, movedStay } from "./moved-days";

/** "FCO 6 08:30" is that airport and time on the 6th of June. */
function stop(text) {
  const [airport, day, time] = text.trim().split(" ");
  return { airport, at: `2027-06-${day.padStart(2, "0")}T${time}:00+02:00` };
}

function ticket(...legs) {
  const segment = (text) => {
    const [departure, arrival] = text.split(">").map(stop);
    return { departure, arrival };
  };
  return flightOffer(900, ["UA"], {
    slices: legs.map((leg) => ({ segments: leg.split(",").map(segment) })),
  });
}

const stay = (checkIn, checkOut) =>
  hotelOffer(300, { checkIn: `2027-06-${checkIn}`, checkOut: `2027-06-${checkOut}` });
const car = (pickUp, dropOff) => ({
  ...carOffer("compact"),
  pickUp: stop(pickUp),
  dropOff: stop(dropOff),
});

const OUT = "LHR 10 09:00 > FCO 10 12:00";
const ON = "FCO 13 18:00 > ATH 13 21:00";
const HOME = "SKG 19 10:00 > VIE 19 12:00, VIE 19 14:00 > LHR 19 16:00";
const was = ticket(OUT, ON, HOME);
const STAYS = [stay(10, 13), stay(13, 16), stay(16, 19)];

test.for([
  ["the first leg", ["LHR 11 09:00 > FCO 11 12:00", ON, HOME], ["11-13", null, null]],
  ["a middle leg", [OUT, "FCO 14 08:00 > ATH 14 11:00", HOME], ["10-14", "14-16", null]],
  ["a middle leg, on the way", ["FCO 14 08:00 > ATH 14 11:00", HOME], ["10-14", "14-16", null]],
  ["the way home from an open jaw", ["SKG 20 10:00 > LHR 20 13:00"], [null, null, "16-20"]],
  ["the rest of a leg, from its connection", ["VIE 20 08:00 > LHR 20 10:00"], [null, null, null]],
  ["a landing to just after midnight", ["FCO 13 22:00 > ATH 14 01:00", HOME], [null, null, null]],
  ["only an hour", [OUT, "FCO 13 19:00 > ATH 13 22:00", HOME], [null, null, null]],
])("moving %s moves the stays on its days and no others", ([, legs, nights]) => {
  const moved = STAYS.map((one) => movedStay(one, { was, now: ticket(...legs) }));

  expect(
    moved.map((days) => (days ? `${days.checkIn.slice(8)}-${days.checkOut.slice(8)}` : null)),
  ).toEqual(nights);
});

test("a room kept for a landing in the small hours follows that landing", () => {
  const swap = {
    was: ticket("LHR 10 22:00 > FCO 11 01:00"),
    now: ticket("LHR 11 09:00 > FCO 11 12:00"),
  };

  expect(movedStay(stay(10, 13), swap)).toEqual({ checkIn: "2027-06-11", checkOut: "2027-06-13" });
});

test("each car follows its own legs", () => {
  const cars = [car("FCO 10 13:00", "FCO 13 16:00"), car("ATH 13 22:00", "SKG 19 08:00")];
  const movedBy = (leg) =>
    cars.map((one) => movedRental(one, { was, now: ticket(OUT, leg, HOME) }));

  expect(movedBy("FCO 14 18:00 > ATH 14 21:00")).toMatchObject([
    { pickUp: { date: "2027-06-10" }, dropOff: { date: "2027-06-14" } },
    { pickUp: { place: "ATH", date: "2027-06-14" }, dropOff: { place: "SKG", date: "2027-06-19" } },
  ]);
  expect(movedBy("FCO 13 20:00 > ATH 13 23:00")).toMatchObject([
    undefined,
    { pickUp: { date: "2027-06-13", time: "23:00" } },
  ]);
});

test("a car for one day follows the take-off after its pick-up, and not the one before", () => {
  const back = "FCO 10 19:00 > LHR 10 22:00";
  const swap = { was: ticket(OUT, back), now: ticket(OUT, "FCO 11 08:00 > LHR 11 11:00") };

  expect(movedRental(car("FCO 10 13:00", "FCO 10 17:00"), swap)).toMatchObject({
    pickUp: { date: "2027-06-10", time: "13:00" },
    dropOff: { date: "2027-06-11" },
  });
});
