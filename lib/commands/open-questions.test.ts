import { expect, test } from "vitest";
import { findPlaces } from "@/lib/travel/places/gazetteer";
import { openQuestions } from "./open-questions";

const [from] = findPlaces("Boston");
const [to] = findPlaces("Denver");
const out = { from, to, date: "2027-05-03" };
const back = { from: to, to: from, date: "2027-05-06" };
const flight = (...legs) => ({ id: "flight-1", kind: "flight", legs });
const hotel = (wishes = {}, id = "hotel-1") => ({ id, kind: "hotel", ...wishes });
const car = { id: "car-1", kind: "car" };
const lone = hotel({ place: to, checkIn: out.date, nights: 2 });

const asked = (parts, party = undefined, earlier = []) =>
  openQuestions({ parts, party }, "2027-03-10", earlier).map(
    (it) => `${it.field} ${it.why ?? it.type}`,
  );

test("defaults are never asked", () => {
  expect(asked([flight(out)])).toEqual([]);
});

test("a return's date is asked only when a return was wished", () => {
  expect(asked([flight(out, { ...back, date: undefined })])).toEqual(["flight.returnDate missing"]);
});

test("a hotel and a car that follow a return flight ask nothing of their own", () => {
  expect(asked([flight(out, back), hotel(), car])).toEqual([]);
});

test("a hotel with a one-way flight needs its check-out", () => {
  expect(asked([flight(out), hotel()])).toEqual(["hotel.checkOut missing"]);
});

test("of two stays between the same flights, the first needs its check-out", () => {
  const stays = [hotel(), hotel({ place: findPlaces("Aspen")[0] }, "hotel-2")];

  expect(openQuestions({ parts: [flight(out, back), ...stays] }, "2027-03-10")).toEqual([
    { type: "missing", field: "hotel.checkOut", partId: "hotel-1" },
  ]);
});

test("the destination is asked first and a car's gaps last", () => {
  expect(asked([flight({}), car], { childAges: [null] })).toEqual([
    "flight.to missing",
    "flight.from missing",
    "flight.departDate missing",
    "party.childAges missing",
    "car.dropOffDate missing",
  ]);
});

test("lap or seat is asked of an infant only when there is a flight", () => {
  expect(asked([flight(out)], { childAges: [1] })).toEqual(["party.lapInfants missing"]);
  expect(asked([lone], { childAges: [1] })).toEqual([]);
});

test.each([
  [{ adults: 0 }, {}, "flight.travelers nobody"],
  [{ adults: 0, childAges: [9] }, {}, "flight.travelers no_adult"],
  [{ adults: 10 }, {}, "flight.travelers too_many"],
  [{ childAges: [0, 1], lapInfants: 2 }, {}, "party.lapInfants too_many_laps"],
  [{ adults: 2 }, { rooms: 3 }, "hotel.rooms too_many_rooms"],
  [{}, { checkOut: out.date }, "hotel.checkOut reversed"],
])("a party of %j with a stay of %j is impossible", (party, wishes, question) => {
  expect(asked([flight(out, back), hotel(wishes)], party)).toEqual([question]);
});

test("a doubt about the words is kept while its part is wanted", () => {
  const slot = { field: "flight.to", partId: "flight-1", leg: 0 };
  const doubt = { type: "which_place", ...slot, choices: findPlaces("Portland") };

  expect(asked([flight(out)], undefined, [doubt])).toEqual(["flight.to which_place"]);
  expect(asked([lone], undefined, [doubt])).toEqual([]);
});
