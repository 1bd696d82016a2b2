import { nameOf } from "@/lib/travel/offer";
import { type Deal, ordersNeededFor, ordersOf, type Purchase } from "./deals";
import type { Case, Order, Payment } from "./evidence";
import { lostMinor } from "./extras";
import { appearedAt, isLiveAt, isWholeAt, stateAt, wasEverLive } from "./history";

// What a sentence may assert, and what the ledger must show for that to be true.

/** One sentence, and the world as it stood when the sentence was shown. */
export type Utterance = {
  sentence: string;
  /** The whole message. */
  text: string;
  at: number;
  /** The deal that the message is about, if there has been a Confirm. */
  deal: Deal | undefined;
  cases: Case[];
};

type Claim = { pattern: RegExp; isTrue(said: Utterance): boolean };

export const CONFIRMED = /trip is confirmed/i;
export const NOT_BOOKED =
  /trip is not booked\.|booking did not go through|trip was cancelled|change was not made/i;
export const HANDED_OVER = /opened case/i;

export const CLAIMS: Claim[] = [
  { pattern: CONFIRMED, isTrue: ({ deal, at }) => !!deal?.purchases.every((p) => isWhole(p, at)) },
  { pattern: NOT_BOOKED, isTrue: leavesNothingUnsaid },
  { pattern: /trip is not complete\./i, isTrue: leavesNothingUnsaid },
  {
    pattern: /nothing is booked/i,
    isTrue: ({ deal, at }) => !ordersOf(deal).some((order) => isLiveAt(order, at)),
  },
  {
    pattern: /: (locator|ticketed|confirmed)\b/,
    isTrue: (said) => named(said).some((order) => isWholeAt(order, said.at)),
  },
  {
    pattern: /is still live|are still held|seat is held|: seat held/i,
    isTrue: (said) => named(said).some((order) => isLiveAt(order, said.at)),
  },
  {
    pattern: /(was|were|ticket) voided/i,
    isTrue: (said) => named(said).some((order) => stateAt(order, said.at) === "voided"),
  },
  {
    pattern: /seats .* were released|booking of .* was cancelled|: cancelled\b/i,
    isTrue: wasTakenBack,
  },
  {
    pattern: /is still live, .* for \$/,
    isTrue: isPriceOfOrder,
  },
  {
    pattern: /of the quote was not charged/,
    isTrue: (said) => !!said.deal?.purchases.some((it) => lostMinor(it) === dollarsIn(said)),
  },
  {
    pattern: /card was charged|has been charged/i,
    isTrue: (said) => takenMinor(said) === dollarsIn(said),
  },
  {
    pattern: /no charge|nothing was charged|nothing is charged yet/i,
    isTrue: (said) => takenMinor(said) === 0 && paymentsIn("authorized", said).length === 0,
  },
  { pattern: /hold of .* was released/i, isTrue: (said) => hasHold("released", said) },
  { pattern: /hold of .* is still on your card/i, isTrue: (said) => hasHold("authorized", said) },
  { pattern: /not asked for it to be taken|you owe nothing/i, isTrue: (s) => takenMinor(s) === 0 },
  { pattern: /card was declined/i, isTrue: (said) => paymentsIn("authorized", said).length === 0 },
  {
    pattern: /still to pay/i,
    isTrue: (said) => said.deal?.consent.dueLater.minor === dollarsIn(said),
  },
  {
    pattern: HANDED_OVER,
    isTrue: ({ sentence, at, cases }) =>
      cases.some(({ reference, openedAt }) => sentence.includes(reference) && openedAt <= at),
  },
];

function isWhole({ listing, orders, isKept }: Purchase, at: number): boolean {
  const whole = orders.filter((order) => isWholeAt(order, at));
  return whole.length >= (isKept ? 1 : ordersNeededFor(listing));
}

/** The orders that a sentence speaks of: by locator or ticket number, or else by name. */
function named({ sentence, deal }: Utterance): Order[] {
  const isCited = ({ locator, ticketNumbers = [] }: Order): boolean =>
    [locator, ...ticketNumbers].some((code) => sentence.includes(code));
  const orders = (deal?.purchases ?? [])
    .filter(({ listing }) => sentence.includes(nameOf(listing)))
    .flatMap((purchase) => purchase.orders);
  return /locator|\d{13}/.test(sentence) ? orders.filter(isCited) : orders;
}

/** An ending must own up to each live order, or say that it could not find or ask about it. */
function leavesNothingUnsaid({ deal, at, text }: Utterance): boolean {
  const admitsDoubt = (order: Order): boolean =>
    /do not know whether/.test(text) ||
    (/found none/.test(text) && stateAt(order, at) === "pending");
  return ordersOf(deal)
    .filter((order) => isLiveAt(order, at))
    .every((order) => text.includes(order.locator) || admitsDoubt(order));
}

/** Said twice, it must be true of two orders. */
function wasTakenBack(said: Utterance): boolean {
  const { sentence, text, at } = said;
  const gone = named(said).filter(
    (order) => wasEverLive(order) && appearedAt(order) <= at && !isLiveAt(order, at),
  );
  return gone.length >= text.split(sentence).length - 1;
}

function isPriceOfOrder(said: Utterance): boolean {
  // A total in another currency was converted for the traveler, at a rate that the ledger lacks.
  return named(said).some(
    ({ total }) => total.currency !== "USD" || total.minor === dollarsIn(said),
  );
}

function paymentsIn(state: Payment["state"], { deal, at }: Utterance): Payment[] {
  return deal?.payments.filter((payment) => stateAt(payment, at) === state) ?? [];
}

function hasHold(state: Payment["state"], said: Utterance): boolean {
  return paymentsIn(state, said).some(({ authorized }) => authorized.minor === dollarsIn(said));
}

function takenMinor(said: Utterance): number {
  return paymentsIn("captured", said).reduce((sum, { captured }) => sum + captured.minor, 0);
}

/** The sentence's last amount, in cents. */
export function dollarsIn({ sentence }: Pick<Utterance, "sentence">): number | undefined {
  const amount = sentence.match(/(?<=\$)\d{1,3}(,\d{3})*(\.\d\d)?/g)?.at(-1);
  return amount === undefined ? undefined : Math.round(Number(amount.replaceAll(",", "")) * 100);
}
