import { expect, test } from "vitest";
import { readBooking } from "./booking";

const orderOf = (record: object) => readBooking({ bookingId: "ABCDEF", ...record }, "UTC")?.order;

const flight = (flightStatusCode?: string, toAirportCode = "SFO") => ({
  flightStatusCode,
  fromAirportCode: "ORD",
  toAirportCode,
});

test.each([
  ["HK KK KL", "confirmed"],
  ["TK SC", "retimed"],
  ["NN PN HN SS", "requested"],
  ["HL LL UU", "waitlisted"],
  ["UC UN US NO", "refused"],
  ["HX WK", "cancelled"],
  ["GK YK", "passive"],
  ["ZZ hk", "unrecognized"],
])("each of %s is %s, on a flight and on a room", (codes, status) => {
  for (const code of codes.split(" ")) {
    const order = orderOf({ flights: [flight(code)], hotels: [{ hotelStatusCode: code }] });
    expect(order?.segments).toEqual([
      { code, status },
      { code, status },
    ]);
  }
});

test("a segment with no status is not confirmed", () => {
  expect(orderOf({ flights: [flight()] })?.segments).toMatchObject([{ status: "unrecognized" }]);
});

test("an old flight is dropped only beside the one that replaces it", () => {
  const codesOf = (...flights: object[]) => orderOf({ flights })?.segments.map(({ code }) => code);
  expect(codesOf(flight("WK"), flight("SC"))).toEqual(["SC"]);
  expect(codesOf(flight("UN"), flight("TK"))).toEqual(["TK"]);
  expect(codesOf(flight("UN"), flight("TK", "DEN"))).toEqual(["UN", "TK"]);
});

test("a ticket of unknown status is not issued, and its holder is found by name reference", () => {
  const order = orderOf({
    travelers: [{ nameReferenceCode: "T2" }, { nameReferenceCode: "T1" }],
    flightTickets: [{ number: "1", ticketStatusCode: "TX", travelerIndex: 1 }],
  });
  expect(order?.tickets).toEqual([{ number: "1", status: "unrecognized", travelerIndex: 1 }]);
});
