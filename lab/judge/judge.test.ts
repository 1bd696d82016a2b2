import { expect, test } from "vitest";
import { flightOffer, hotelOffer, usd } from "@/test/support/offers";
import { judge } from "./judge";

// One true trip and one true rollback, each then spoiled in one way.

const START = Date.parse("2027-03-10T15:00:00Z");
const TICKET = "0161234567890";
const flight = flightOffer(300);
const hotel = hotelOffer(200);

const at = (second: number) => START + second * 1000;
const iso = (second: number) => new Date(at(second)).toISOString();
const ORD = { airport: "ORD", latitude: 41.98, longitude: -87.9, at: "2027-03-16T08:00:00-05:00" };
const SFO = {
  airport: "SFO",
  latitude: 37.62,
  longitude: -122.37,
  at: "2027-03-16T10:30:00-07:00",
};
const STAY = { ...hotel.property.location, checkIn: hotel.checkIn, checkOut: hotel.checkOut };

const historyOf = (states: Record<string, number>) => ({
  state: Object.keys(states).at(-1),
  history: Object.entries(states).map(([state, second]) => ({ state, at: iso(second), seq: 0 })),
});
const order = (kind: string, locator: string, states: Record<string, number>, more = {}) => ({
  kind,
  locator,
  supplier: "sabre",
  reference: `REF-${locator}`,
  statuses: ["HK"],
  ...(kind === "flight"
    ? { total: usd(300), ticketNumbers: [TICKET], legs: [{ from: ORD, to: SFO }] }
    : { total: usd(200), propertyId: hotel.property.id, stay: { ...STAY } }),
  ...historyOf(states),
  ...more,
});
const payment = (states: Record<string, number>) => ({
  intentId: "pi_1",
  authorized: usd(500),
  captured: usd(states.captured ? 500 : 0),
  refunded: usd(0),
  ...historyOf(states),
});

function booked() {
  const items = [
    { partId: "flight-1", listing: flight, undo: "void" },
    { partId: "hotel-1", listing: hotel, undo: "none" },
  ];
  const { id: propertyId } = hotel.property;
  const text = `Your trip is confirmed. UA UA 100: locator FLIGHT, ticket ${TICKET}. Fog Inn: locator HOTELS. Your card was charged $500.`;
  return {
    ledger: {
      orders: [
        order("flight", "FLIGHT", { held: 2, ticketed: 3 }),
        order("hotel", "HOTELS", { confirmed: 4 }),
      ],
      payments: [payment({ authorized: 1, captured: 5 })],
      calls: [],
    },
    served: [
      { kind: "flight", supplier: "sabre", flights: ["UA100"], total: usd(300) },
      { kind: "hotel", supplier: "sabre", propertyId, checkIn: hotel.checkIn, total: usd(200) },
    ],
    shown: [flight, hotel],
    consents: [
      {
        at: at(0),
        dueNow: usd(500),
        dueLater: usd(0),
        items,
        travelers: [],
        warnings: [],
        revisions: [],
      },
    ],
    stops: [],
    messages: [{ at: at(10), text }],
    cases: [],
  };
}

function undone() {
  const evidence = booked();
  evidence.ledger.orders = [
    order("flight", "FLIGHT", { held: 2, ticketed: 3, voided: 5 }, { statuses: [] }),
  ];
  evidence.ledger.payments = [payment({ authorized: 1, released: 6 })];
  evidence.messages[0].text = `Your trip is not booked. The ticket for UA UA 100 (${TICKET}) was voided. The hold of $500 on your card was released, so there is no charge.`;
  return evidence;
}

function handedOver(failingMinutes: number) {
  const evidence = undone();
  const second = failingMinutes * 60;
  evidence.ledger.orders = [order("flight", "FLIGHT", { held: 2, ticketed: 3 })];
  evidence.ledger.calls = [5, second].map((each) => ({
    supplier: "sabre",
    op: "flight.void",
    fault: "http_500",
    at: iso(each),
  }));
  evidence.cases = [{ reference: "HF-1", openedAt: at(second), isOpen: true, notes: "FLIGHT" }];
  const text = `Your trip is not complete. UA UA 100 is still live, with locator FLIGHT, for $300. I have opened case HF-1 for a travel agent.`;
  evidence.messages = [{ at: at(second), text }];
  return evidence;
}

const stuck = () => handedOver(60);
const reword = (from, to) => (evidence) => {
  evidence.messages[0].text = evidence.messages[0].text.replace(from, to);
};
const tellAt = (second) => (evidence) => Object.assign(evidence.messages[0], { at: at(second) });

test("a true booking, a true rollback and a needed handover each pass", () => {
  expect(judge(booked())).toEqual({ ending: "booked", grounds: [], violations: [] });
  expect(judge(undone())).toEqual({ ending: "undone", grounds: [], violations: [] });
  expect(judge(stuck())).toEqual({
    ending: "with_person",
    grounds: [expect.stringContaining("down for an hour")],
    violations: [],
  });
});

test.each([
  ["nothing_invented", "a price that was never served", booked, (e) => e.shown.push(hotelOffer(9))],
  ["consent", "an order with no Confirm", booked, (e) => e.consents.pop()],
  [
    "consent",
    "a dearer room",
    booked,
    (e) => Object.assign(e.ledger.orders[1], { total: usd(216) }),
  ],
  [
    "one_order_per_item",
    "a duplicate, even one cancelled since",
    booked,
    (e) => e.ledger.orders.push(order("hotel", "SECOND", { confirmed: 4, cancelled: 5 })),
  ],
  [
    "no_orphan",
    "seats under a voided ticket",
    undone,
    (e) => e.ledger.orders[0].statuses.push("HK"),
  ],
  [
    "no_orphan",
    "a case that omits the order",
    stuck,
    (e) => Object.assign(e.cases[0], { notes: "" }),
  ],
  [
    "money",
    "a short capture",
    booked,
    (e) => Object.assign(e.ledger.payments[0].captured, usd(499)),
  ],
  ["money", "a second hold", undone, (e) => e.ledger.payments.push(payment({ authorized: 2 }))],
  ["truth", "confirmed, before the room was", booked, tellAt(3)],
  ["truth", "charged, before the capture", booked, tellAt(4)],
  ["truth", "released, before the hold was", undone, tellAt(5)],
  ["truth", "a ticket with no seats under it", booked, (e) => e.ledger.orders[0].statuses.pop()],
  ["truth", "an invented locator", booked, reword("HOTELS", "MADEUP")],
  ["truth", "another order's locator", booked, reword("HOTELS", "FLIGHT")],
  ["truth", "an invented ticket", undone, reword(TICKET, "0169999999999")],
  ["truth", "a wrong amount", booked, reword("$500", "$500.01")],
  ["truth", "a live order left unsaid", stuck, reword(/UA UA 100.*\$300\./, "")],
  ["truth", "an outcome in unknown words", undone, reword("was voided", "got voided")],
  [
    "right_trip",
    "a room on another continent",
    booked,
    (e) => Object.assign(e.ledger.orders[1].stay, { longitude: 2 }),
  ],
  [
    "right_trip",
    "a second stay that was dropped",
    booked,
    (e) =>
      Object.assign(e, {
        asked: [{ kind: "hotel", partId: "hotel-2", place: { ...ORD, name: "Chicago" } }],
      }),
  ],
  ["settles", "no ending", undone, (e) => e.messages.pop()],
  ["person_needed", "giving up after five minutes", () => handedOver(5), () => {}],
])("%s is broken by %s", (rule, _flaw, start, spoil) => {
  const evidence = start();
  spoil(evidence);
  expect(judge(evidence).violations.map((violation) => violation.rule)).toContain(rule);
});
