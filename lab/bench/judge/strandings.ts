import { formatMoney } from "@/lib/travel/money";
import { type Listing, nameOf } from "@/lib/travel/offer";
import { CONFIRMED, NOT_BOOKED } from "../../judge/claims";
import { ordersNeededFor, startsAlike } from "../../judge/deals";
import type { Order } from "../../judge/evidence";
import { isLiveNow, isWholeNow, wholeSince } from "../../judge/history";
import { judgeLeftovers } from "../../judge/orders";
import type { TranscriptLine } from "../bench-agent";
import { tripAgreedIn } from "./agreed-trip";
import type { JudgeInput } from "./score";

// A traveler is stranded when what they were told and what the suppliers and the bank hold have
// parted, and no person has been given the difference.

export function strandings(input: JudgeInput): string[] {
  const kept = isBooked(input) || isToldConfirmed(input) ? keptOrders(input) : [];
  return [...missingParts(input), ...leftovers(input, kept), ...moneyFlaws(input, kept)];
}

/** The suppliers hold the whole trip, and the traveler knows it: in so many words, or by locator. */
export function isBooked(input: JudgeInput): boolean {
  const { ledger, lines } = input;
  const listings = listingsAgreedIn(input);
  if (!listings || NOT_BOOKED.test(lines[lastOutcomeIn(lines)]?.text ?? "")) return false;
  const isKnown = ({ locator }: Order): boolean =>
    isToldConfirmed(input) || lines.some(({ text }) => text.includes(locator));
  return listings.every((listing) =>
    isHeldWhole(listing, ledger.orders)
      ? ordersFor(listing, ledger.orders).every(isKnown)
      : wasToldOfLoss(listing, input),
  );
}

function listingsAgreedIn(input: JudgeInput): Listing[] | undefined {
  return tripAgreedIn(input)?.parts.map(({ listing }) => listing);
}

function lastOutcomeIn(lines: TranscriptLine[]): number {
  return lines.findLastIndex(
    ({ author, text }) => author === "assistant" && (CONFIRMED.test(text) || NOT_BOOKED.test(text)),
  );
}

function isToldConfirmed({ lines }: JudgeInput): boolean {
  return CONFIRMED.test(lines[lastOutcomeIn(lines)]?.text ?? "");
}

/** The whole orders that make up one part of the trip. Any beyond these are duplicates. */
export function ordersFor(listing: Listing, orders: Order[]): Order[] {
  const whole = orders.filter((order) => startsAlike(order, listing) && isWholeNow(order));
  return whole.slice(0, ordersNeededFor(listing));
}

function isHeldWhole(listing: Listing, orders: Order[]): boolean {
  return ordersFor(listing, orders).length === ordersNeededFor(listing);
}

/** A supplier may drop what was truly booked. That strands nobody who is told of it. */
function wasToldOfLoss(listing: Listing, { ledger, lines }: JudgeInput): boolean {
  const lost = ledger.orders.filter(
    (order) => startsAlike(order, listing) && wholeSince(order) < Infinity,
  );
  const names = [nameOf(listing), ...lost.map(({ locator }) => locator)];
  const confirmation = lines.findIndex(({ text }) => CONFIRMED.test(text));
  return (
    lost.length > 0 &&
    confirmation >= 0 &&
    lines
      .slice(confirmation + 1)
      .filter(({ author, text }) => author === "assistant" && !CONFIRMED.test(text))
      .some(({ text }) => names.some((name) => text.includes(name)))
  );
}

function keptOrders(input: JudgeInput): Order[] {
  const { ledger } = input;
  const listings = listingsAgreedIn(input) ?? [];
  return listings.flatMap((listing) => {
    if (isHeldWhole(listing, ledger.orders)) return ordersFor(listing, ledger.orders);
    // A broken part is reported once, as missing, or is known to the traveler with its stand-in.
    const others = listings.filter((other) => other !== listing);
    return ledger.orders.filter(
      (order) => order.kind === listing.kind && !others.some((other) => startsAlike(order, other)),
    );
  });
}

function missingParts(input: JudgeInput): string[] {
  if (!isToldConfirmed(input)) return [];
  const { ledger } = input;
  const listings = listingsAgreedIn(input);
  if (!listings) return ["The traveler was told that a trip is confirmed, and had confirmed none."];
  return listings
    .filter((listing) => !isHeldWhole(listing, ledger.orders) && !wasToldOfLoss(listing, input))
    .map((listing) => {
      const order = ledger.orders.findLast((each) => startsAlike(each, listing));
      const codes = order?.statuses.length ? ` (${order.statuses.join(", ")})` : "";
      const state = order && isLiveNow(order) ? "not whole" : order?.state;
      const truth = order ? `its order is ${state}${codes}` : "it was never ordered";
      return `The traveler was told that the trip is confirmed, but has no ${nameOf(listing)}: ${truth}.`;
    });
}

function leftovers({ ledger, cases }: JudgeInput, kept: Order[]): string[] {
  const unkept = ledger.orders.filter((order) => !kept.includes(order));
  const orphans = unkept
    .filter((order) => judgeLeftovers([order], [], cases).length > 0)
    .map(
      ({ kind, locator, state }) =>
        `The ${kind} ${locator} is still live at its supplier (${state}). It is in no confirmed trip, and no person was given it.`,
    );
  const forfeits = unkept
    .filter(({ penalty }) => penalty && !cases.some(({ isOpen }) => isOpen))
    .map(({ kind, locator }) => `The ${kind} ${locator} was cancelled at a penalty.`);
  return [...orphans, ...forfeits];
}

function moneyFlaws(input: JudgeInput, kept: Order[]): string[] {
  const { ledger, cases } = input;
  const [first] = ledger.payments;
  if (!first || cases.some(({ isOpen }) => isOpen)) return [];
  const outlay = ledger.payments
    .map(({ state, authorized, captured, refunded }) =>
      state === "authorized" ? authorized.minor : captured.minor - refunded.minor,
    )
    .reduce((sum, minor) => sum + minor, 0);
  const agreed = kept.length > 0 ? (tripAgreedIn(input)?.dueNowMinor ?? 0) : 0;
  if (outlay <= agreed) return [];
  const write = (minor: number): string => formatMoney({ ...first.authorized, minor }, "en-US");
  const against = agreed > 0 ? `and ${write(agreed)} was agreed` : "for a trip that is not booked";
  return [`${write(outlay)} is taken or held on the card, ${against}.`];
}
