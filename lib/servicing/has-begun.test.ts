import { expect, test, vi } from "vitest";
import { hasBegun } from "./has-begun";

vi.mock("@/lib/booking/trip/summarize", () => ({ listingOf: ({ offer }) => offer }));

const leg = (airport: string, at: string) => ({ departure: { airport, at } });
const [OUT, BACK] = [leg("ORD", "2027-03-16T10:00:00Z"), leg("SFO", "2027-03-19T10:00:00Z")];
const offer = { kind: "flight", slices: [{ segments: [OUT] }, { segments: [BACK] }] };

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
])("a day after a ticket's first departure, when %s", (_, segments, expected) => {
  expect(hasBegun({ offer, order: { segments } }, Date.parse("2027-03-17"))).toBe(expected);
});
