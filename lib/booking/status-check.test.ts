import fc from "fast-check";
import { expect, test } from "vitest";
import { flightOffer, hotelOffer } from "@/test/support/offers";
import { judgeOrder } from "./status-check";

const TWO_LEGS = flightOffer(400, ["UA", "UA"]);
const OTHERS = [
  "retimed",
  "requested",
  "waitlisted",
  "refused",
  "cancelled",
  "passive",
  "unrecognized",
];

const orderOf = (statuses, tickets = []) => ({
  orderId: "1",
  locator: "ABCDEF",
  segments: statuses.map((status) => ({ code: "XX", status })),
  tickets: tickets.map((ticket, index) => ({ number: `016${index}`, status: "issued", ...ticket })),
});

test("one segment that is not confirmed keeps a ticketed order from being complete", () => {
  const flawed = fc.shuffledSubarray(["confirmed", ...OTHERS], { minLength: 2, maxLength: 2 });
  fc.assert(
    fc.property(flawed, (statuses) => {
      expect(statuses).toContain(judgeOrder(orderOf(statuses, [{}]), TWO_LEGS, 1));
    }),
    { seed: 1 },
  );
});

test.for([
  ["no ticket", [], "held"],
  ["only voided tickets", [{ status: "voided" }, { status: "voided" }], "held"],
  ["one ticket", [{}], "partly_ticketed"],
  ["a ticket of unknown status", [{}, { status: "unrecognized" }], "partly_ticketed"],
  ["two tickets of one flyer", [{ travelerIndex: 0 }, { travelerIndex: 0 }], "partly_ticketed"],
  ["a ticket each", [{ travelerIndex: 1 }, { travelerIndex: 0 }], "complete"],
])("confirmed seats for two with %s", ([, tickets, verdict]) => {
  expect(judgeOrder(orderOf(["confirmed", "confirmed"], tickets), TWO_LEGS, 2)).toBe(verdict);
});

test("a record that lacks a flight or its room is not complete", () => {
  expect(judgeOrder(orderOf(["confirmed"], [{}]), TWO_LEGS, 1)).toBe("cancelled");
  expect(judgeOrder(orderOf([]), hotelOffer(300), 1)).toBe("cancelled");
});

test("a new time beside the flight that it replaces is a schedule change", () => {
  const order = orderOf(["refused", "retimed", "confirmed"], [{}]);
  expect(judgeOrder(order, TWO_LEGS, 1)).toBe("retimed");
});
