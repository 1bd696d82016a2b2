import { expect, test } from "vitest";
import { checkFlight, flightKey } from "./flight-check";

const at = (time: string) => `2027-03-16T${time}:00Z`;
const flight = (from: string, leaves: string, to: string, lands: string) => ({
  carrier: "UA",
  carrierName: "United",
  flightNumber: from,
  cabin: null,
  departure: { airport: from, at: at(leaves) },
  arrival: { airport: to, at: at(lands) },
});

const FIRST = flight("ORD", "08:00", "DEN", "10:00");
const SECOND = flight("DEN", "11:00", "SFO", "13:00");
const booked = [{ segments: [FIRST, SECOND] }];
const shown = (times, status = "confirmed") => ({ code: status, status, flight: times });
const first = (leaves: string, lands: string) => flight("ORD", leaves, "DEN", lands);
const second = (leaves: string, lands: string) => flight("DEN", leaves, "SFO", lands);

function check(segments, { now = "00:00", status = [], known = booked } = {}) {
  const order = { orderId: "1", locator: "ABCDEF", segments, tickets: [] };
  return checkFlight({ booked, known, order, status: new Map(status), now: Date.parse(at(now)) });
}

const outcomeOf = (result) =>
  result.kind === "unclear" ? `unclear: ${result.what}` : (result.trouble?.cause ?? "sound");

test.for([
  ["as booked", [shown(FIRST), shown(SECOND)], "sound"],
  ["UN", [shown(FIRST), shown(SECOND, "refused")], "cancelled"],
  ["HX", [shown(FIRST, "cancelled"), shown(SECOND)], "cancelled"],
  ["a flight missing", [shown(SECOND)], "unclear: cancelled"],
  ["40 minutes to connect", [shown(first("08:20", "10:20"), "retimed"), shown(SECOND)], "sound"],
  ["39 minutes", [shown(first("08:21", "10:21"), "retimed"), shown(SECOND)], "missed_connection"],
  [
    "new times under an old status",
    [shown(first("10:00", "12:00")), shown(SECOND)],
    "missed_connection",
  ],
  ["179 minutes late", [shown(FIRST), shown(second("13:59", "15:59"), "retimed")], "sound"],
  ["180 minutes late", [shown(FIRST), shown(second("14:00", "16:00"), "retimed")], "long_delay"],
  ["three hours early", [shown(first("05:00", "07:00"), "retimed"), shown(SECOND)], "long_delay"],
  ["a waiting list", [shown(FIRST, "waitlisted"), shown(SECOND)], "unclear: not_confirmed"],
  ["nothing at all", [], "unclear: cancelled"],
  [
    "new times that are not given",
    [shown(undefined, "retimed"), shown(undefined)],
    "unclear: retimed",
  ],
  [
    "another routing",
    [shown(FIRST, "refused"), shown(flight("ORD", "09:00", "SFO", "13:00"), "retimed")],
    "unclear: retimed",
  ],
])("an order that shows %s", ([, segments, outcome]) => {
  expect(outcomeOf(check(segments))).toBe(outcome);
});

test("a flight that has been flown may leave the record, but not one that was cancelled", () => {
  expect(outcomeOf(check([shown(SECOND)], { now: "09:00" }))).toBe("sound");
  const cancelled = [shown(FIRST, "refused"), shown(SECOND)];
  expect(outcomeOf(check(cancelled, { now: "09:00" }))).toBe("cancelled");
});

test("flight status adds a delay that the order does not show", () => {
  const status = [[flightKey(FIRST), first("09:00", "11:00")]];
  const { trouble } = check([shown(FIRST), shown(SECOND)], { status });
  expect(trouble).toMatchObject({ cause: "missed_connection", struck: [flightKey(FIRST)] });
});

test.for([
  ["does not answer", null, "14:00"],
  ["wanders by ten minutes", second("12:10", "14:10"), "14:00"],
  ["says that it is on time again", SECOND, "13:00"],
])("a known delay when flight status %s", ([, reported, lands]) => {
  const known = [{ segments: [FIRST, second("12:00", "14:00")] }];
  const status = [[flightKey(SECOND), reported]];
  const { expected } = check([shown(FIRST), shown(SECOND)], { known, status });
  expect(expected[0].segments[1].arrival.at).toBe(at(lands));
});

test("flight status that has not caught up does not undo a retime", () => {
  const earlier = second("10:45", "12:45");
  const status = [[flightKey(SECOND), SECOND]];
  const { expected } = check([shown(FIRST), shown(earlier, "retimed")], { status });
  expect(expected[0].segments[1]).toEqual(earlier);
});
