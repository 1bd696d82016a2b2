import { expect, test } from "vitest";
import { HOUR_MS, MINUTE_MS } from "@/lib/travel/time";
import { flightOffer, hotelOffer, usd } from "@/test/support/offers";
import { newTrip } from "../trip/new-trip";
import { withAttempt, withFailure, withOrder, withOrderReply } from "../trip/record";
import { nextMove } from "./next-move";

const START = Date.parse("2027-03-10T15:00:00Z");
const TIMEOUT_MS = 130_000;
const can = { hold: true, void: true, cancel: true, readBack: true, findByReference: true };
const FREE_UNTIL = START + 3 * HOUR_MS;
const [FLIGHT, HOTEL] = [0, 1];

/** A voidable flight and a hotel that cancels free, with nothing due now. */
function consented() {
  const cancellation = { kind: "free", until: new Date(FREE_UNTIL).toISOString() };
  const offers = [
    flightOffer(400),
    hotelOffer(300, { terms: { payment: "guarantee", cancellation } }),
  ];
  const items = offers.map((offer, position) => {
    return { position, sale: offer, offer, share: 0, can, undo: position ? "free" : "void" };
  });
  const quote = { items, manifest: { travelers: [{}] }, dueNow: usd(0), dueLater: usd(700) };
  const trip = newTrip(quote, { organizationId: "org", now: START });
  return { ...trip, pricing: { status: "read_back", seenAt: START } };
}

const order = (status = "confirmed", tickets = []) => ({
  orderId: "1",
  locator: "ABCDEF",
  segments: [{ code: "XX", status }],
  tickets,
});

/** With no reply, the process died while sending. */
function sent(trip, op, target, reply) {
  const seq = trip.attempts.length;
  const attempt = { seq, op, target, key: "", sentAt: START, inFlightUntil: START + TIMEOUT_MS };
  const begun = withAttempt(trip, attempt);
  return reply ? withOrderReply(begun, attempt, reply, START) : begun;
}

const read = (trip, position, shown, at) =>
  withOrder(trip, position, shown, { status: "read_back", at });
const moveAt = (trip, now) => nextMove({ trip, now, lookupWindowMs: 15 * MINUTE_MS });
const accepted = (shown = order()) => ({ kind: "accepted", order: shown });
const held = () => sent(consented(), "hold", FLIGHT, accepted());
const booked = () => sent(held(), "book", HOTEL, accepted());

test("a create turned away at the door is sent anew, and one cut short is looked up", () => {
  const turnedAway = sent(consented(), "hold", FLIGHT, { kind: "not_sent", cause: "rate_limited" });
  const cutShort = { ...sent(consented(), "hold", FLIGHT), told: ["checking:0"] };

  expect(moveAt(turnedAway, START + 1000)).toEqual({ type: "send", op: "hold", target: FLIGHT });
  expect(moveAt(cutShort, START + HOUR_MS)).toEqual({ type: "refresh", targets: [FLIGHT] });
});

test("nothing is undone while a purchase is in flight", () => {
  const stopped = withFailure(sent(held(), "book", HOTEL), { cause: "stopped" });

  expect(moveAt(stopped, START + 1000)).toMatchObject({ type: "wait", until: START + TIMEOUT_MS });
  expect(moveAt(stopped, START + TIMEOUT_MS)).toMatchObject({ type: "refresh" });
});

test("a ticket is asked for anew only after a read made once the first try had run out", () => {
  const lost = sent(booked(), "ticket", FLIGHT, { kind: "unknown", cause: "server_error" });
  const readAt = (at) => read(read(lost, FLIGHT, order(), at), HOTEL, order(), at);
  const end = START + TIMEOUT_MS;

  expect(moveAt(readAt(end - 1), end)).toEqual({ type: "refresh", targets: [FLIGHT] });
  expect(moveAt(readAt(end), end)).toEqual({ type: "send", op: "ticket", target: FLIGHT });
});

test("a part that goes bad after its own step still stops the ticket", () => {
  const trip = read(read(booked(), FLIGHT, order(), START), HOTEL, order("cancelled"), START);

  expect(moveAt(trip, START)).toEqual({
    type: "fail",
    failure: { cause: "cancelled_by_supplier", position: HOTEL },
  });
});

test("a room is cancelled while that is free, and left to a person after", () => {
  const failed = withFailure(booked(), { cause: "stopped" });
  const readAt = (at) =>
    read(read(failed, FLIGHT, { ...order(), segments: [] }, at), HOTEL, order(), at);

  expect(moveAt(readAt(FREE_UNTIL - 1), FREE_UNTIL - 1)).toMatchObject({
    op: "cancel",
    target: HOTEL,
  });
  expect(moveAt(readAt(FREE_UNTIL), FREE_UNTIL)).toMatchObject({
    type: "conclude",
    stuck: [HOTEL],
  });
});

test("a ticket that is too late to void keeps its seats, and goes to a person", () => {
  const ticketed = order("confirmed", [{ number: "0161", status: "issued" }]);
  const failed = withFailure(sent(held(), "ticket", FLIGHT, accepted(ticketed)), {
    cause: "stopped",
  });
  const refused = sent(failed, "void", FLIGHT, { kind: "rejected", reason: "too_late" });

  expect(moveAt(read(refused, FLIGHT, ticketed, START), START)).toMatchObject({
    type: "conclude",
    stuck: [FLIGHT],
  });
});

test("a record left by a refusal is read, and its hold released", () => {
  const leftover = { orderId: "1", locator: "ABCDEF" };
  const refused = sent(consented(), "hold", FLIGHT, {
    kind: "rejected",
    reason: "sold_out",
    leftover,
  });
  const failed = withFailure(refused, moveAt(refused, START).failure);

  expect(moveAt(failed, START)).toEqual({ type: "refresh", targets: [FLIGHT] });
  expect(moveAt(read(failed, FLIGHT, order(), START), START)).toMatchObject({ op: "cancel" });
});
