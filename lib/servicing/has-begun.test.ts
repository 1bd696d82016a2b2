import { expect, test } from "vitest";
import { flightOffer } from "@/test/support/offers";
import { hasBegun } from "./has-begun";

const oneWay = flightOffer(300);
const [OUT] = oneWay.slices[0].segments;
const BACK = { ...OUT, departure: OUT.arrival, arrival: OUT.departure };
const offer = { ...oneWay, slices: [{ segments: [OUT] }, { segments: [BACK] }] };

test.each([
  [
    "its outbound was cancelled",
    [{ status: "cancelled", flight: OUT }, { status: "confirmed" }],
    false,
  ],
  [
    "its outbound was flown and dropped, and its return cancelled",
    [{ status: "cancelled", flight: BACK }],
    true,
  ],
  ["the same, from a supplier that names no airports", [{ status: "cancelled" }], true],
])("just after a ticket's first departure, when %s", (_, segments, expected) => {
  expect(hasBegun({ offer, order: { segments } }, Date.parse(OUT.departure.at) + 1)).toBe(expected);
});
