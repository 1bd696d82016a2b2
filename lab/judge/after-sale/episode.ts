import { refundsIn, totalOf } from "../agency-money";
import type { AgreedCancellation, Consent, Evidence, Order, Payment } from "../evidence";
import { timeOf } from "../history";

/** One thing done about a booked trip: the evidence once it has settled, and before it began. */
export type Episode = {
  before: Evidence;
  after: Evidence;
  /** The order that its airline cancelled or delayed. */
  disrupted?: string;
  /** The order that someone cancelled directly at its supplier. */
  cancelledByHand?: string;
};

/** An order that a Confirm agreed to give up. */
export type Agreed = AgreedCancellation & { consent: Consent; order: Order };

/** An episode's own share of the evidence, and the orders and payments that it found there. */
export type EpisodeEvidence = Evidence & {
  oldOrders: Order[];
  oldPayments: Payment[];
  /** What the app sent that reached the card, even if it bounced afterwards. */
  refundedMinor: number;
  bouncedMinor: number;
};

export function episodeEvidenceOf({ before, after }: Episode): EpisodeEvidence {
  const { orders, payments, calls } = after.ledger;
  const isOldOrder = ({ locator }: Order): boolean =>
    before.ledger.orders.some((old) => old.locator === locator);
  const isOldPayment = ({ intentId }: Payment): boolean =>
    before.ledger.payments.some((old) => old.intentId === intentId);
  const sentMinor = (...states: string[]): number => {
    const [then = 0, now = 0] = [before, after].map(({ ledger }) => {
      const refunds = refundsIn({ payments: ledger.payments.filter(isOldPayment) });
      return totalOf(refunds.filter(({ state, isByHand }) => !isByHand && states.includes(state)));
    });
    return now - then;
  };
  return {
    ...after,
    ledger: {
      orders: orders.filter((order) => !isOldOrder(order)),
      payments: payments.filter((payment) => !isOldPayment(payment)),
      calls: calls.slice(before.ledger.calls.length),
    },
    consents: after.consents.slice(before.consents.length),
    stops: [],
    messages: after.messages.slice(before.messages.length),
    cases: after.cases.filter(
      ({ reference }) => !before.cases.some((old) => old.reference === reference),
    ),
    oldOrders: orders.filter(isOldOrder),
    oldPayments: payments.filter(isOldPayment),
    refundedMinor: sentMinor("succeeded", "bounced"),
    bouncedMinor: sentMinor("bounced"),
  };
}

export function lastChangeOf({ history }: Order): number {
  return Math.max(...history.map(timeOf));
}
