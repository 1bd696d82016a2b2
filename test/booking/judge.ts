import { expect } from "vitest";
import { isLiveAt } from "@/lab/judge/history";
import { verifyAuditFile } from "@/lib/audit/verify";
import type { View } from "@/lib/conversation/view/schema";
import type { Ledger } from "@/sandbox/control/schema";
import type { Booking } from "./bookings";

/** Holds a settled trip, and the words used of it, against the suppliers' own records. */
export async function judge({ chat, world, cases }: Booking) {
  const [view, ledger, audit] = await Promise.all([chat.view(), world.ledger(), chat.audit()]);
  const { status, charged } = view.trip;
  const live = ledger.orders.filter((order) => isLiveAt(order, Infinity));
  const references = ledger.orders.map(({ kind, reference }) => `${kind} ${reference}`);

  expect(new Set(references).size, "one order a reference").toBe(references.length);
  expect(["confirmed", "rolled_back", "cancelled", "needs_agent"]).toContain(status);
  if (status === "needs_agent") {
    expect(await cases(), "open cases").not.toEqual([]);
    for (const { locator } of live) expectAccountedFor(view, locator);
  } else {
    expect(capturedIn(ledger), "money taken").toBe(charged.minor);
    expect(ledger.payments.filter(({ state }) => state === "authorized")).toEqual([]);
    if (status === "confirmed") expectBooked(view, live);
    else expect([live, charged.minor]).toEqual([[], 0]);
  }
  expectTrueWords(view, ledger);

  expect(verifyAuditFile(Buffer.from(JSON.stringify(audit))).kind).toBe("whole");
  const isState = ({ type, data }) => type === "trip_state" && data.tripId === view.trip.id;
  expect(audit.events.findLast(isState).data.status).toBe(status);
  return view;
}

function expectBooked({ trip }: View, live: Ledger["orders"]) {
  const shown = trip.items.map(({ locator, status, listing }) => [
    locator,
    status,
    listing.price.total,
  ]);
  const held = live.map(({ locator, state, total }) => [locator, state, total]);
  expect(held.sort()).toEqual(shown.sort());
  const namesOf = (extras = []) =>
    extras.map(({ traveler, segment, seat }) => `${traveler} ${segment} ${seat}`);
  expect(live.flatMap(({ extras }) => namesOf(extras)).sort()).toEqual(
    trip.items.flatMap(({ listing }) => namesOf(listing.extras)).sort(),
  );
  const dueNow = trip.items.reduce((sum, { listing }) => sum + listing.price.dueNow.minor, 0);
  const saving = trip.items.reduce((sum, { discount }) => sum + (discount?.minor ?? 0), 0);
  expect(trip.charged.minor).toBe(dueNow - saving);
}

function expectAccountedFor({ reply, trip }: View, locator: string) {
  const isKnown = trip.items.some((item) => item.locator === locator);
  expect(reply).toMatch(
    isKnown ? new RegExp(`${locator}|do not know whether`) : /do not know whether/,
  );
}

function expectTrueWords(view: View, ledger: Ledger) {
  const wasEver = (state: string) =>
    ledger.orders.some(({ history }) => history.some((change) => change.state === state));
  const wasConfirmed = view.messages.some(({ trip }) => trip?.status === "confirmed");
  for (const { text, author, trip } of view.messages) {
    if (author !== "assistant") continue;
    if (!wasConfirmed) expect(text).not.toMatch(/\bconfirmed\b/i);
    if (/\bvoided\b/.test(text)) expect(wasEver("voided"), text).toBe(true);
    if (trip?.id === view.trip.id && /no charge/.test(text)) {
      expect(ledger.payments.filter(({ state }) => /authorized|captured/.test(state))).toEqual([]);
    }
  }
}

const capturedIn = ({ payments }: Ledger) =>
  payments.reduce((sum, { captured, refunded }) => sum + captured.minor - refunded.minor, 0);
