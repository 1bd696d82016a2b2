import { expect, test } from "vitest";
import { findPlaces } from "@/lib/travel/places/gazetteer";
import { openQuestions } from "./questions";

const today = "2027-03-10";
const [from] = findPlaces("Boston");
const [to] = findPlaces("Denver");
const out = { from, to, date: "2027-05-03" };
const back = { from: to, to: from, date: "2027-05-06" };

const asked = (request, earlier = []) =>
  openQuestions(request, today, earlier).map((it) => [it.field, it.why ?? it.type].join(" "));

test("defaults are never asked", () => {
  expect(asked({ flight: { slices: [out] } })).toEqual([]);
});

test("a return's date is asked only when a return was wished", () => {
  expect(asked({ flight: { slices: [out, { ...back, date: undefined }] } })).toEqual([
    "flight.returnDate missing",
  ]);
});

test("a hotel and a car that follow a return flight ask nothing of their own", () => {
  expect(asked({ flight: { slices: [out, back] }, hotel: {}, car: {} })).toEqual([]);
});

test("a hotel with a one-way flight needs its check-out", () => {
  expect(asked({ flight: { slices: [out] }, hotel: {} })).toEqual(["hotel.checkOut missing"]);
});

test("the destination is asked first and a car's gaps last", () => {
  expect(asked({ flight: { slices: [{}] }, car: {}, party: { childAges: [null] } })).toEqual([
    "flight.to missing",
    "flight.from missing",
    "flight.departDate missing",
    "party.childAges missing",
    "car.dropOffDate missing",
  ]);
});

test("lap or seat is asked of an infant only when there is a flight", () => {
  const party = { childAges: [1] };

  expect(asked({ flight: { slices: [out] }, party })).toEqual(["party.lapInfants missing"]);
  expect(asked({ hotel: { place: to, checkIn: out.date, nights: 2 }, party })).toEqual([]);
});

test.each([
  [{ party: { adults: 0 } }, "flight.travelers nobody"],
  [{ party: { adults: 0, childAges: [9] } }, "flight.travelers no_adult"],
  [{ party: { adults: 10 } }, "flight.travelers too_many"],
  [{ party: { childAges: [0, 1], lapInfants: 2 } }, "party.lapInfants too_many_laps"],
  [{ party: { adults: 2 }, hotel: { rooms: 3 } }, "hotel.rooms too_many_rooms"],
  [{ hotel: { checkOut: out.date } }, "hotel.checkOut reversed"],
])("%j is impossible", (change, question) => {
  expect(asked({ flight: { slices: [out, back] }, ...change })).toEqual([question]);
});

test("a doubt about the words is kept while its product is wanted", () => {
  const doubt = { type: "which_place", field: "flight.to", choices: findPlaces("Portland") };

  expect(asked({ flight: { slices: [out] } }, [doubt])).toEqual(["flight.to which_place"]);
  expect(asked({ hotel: { place: to, checkIn: out.date, nights: 2 } }, [doubt])).toEqual([]);
});
