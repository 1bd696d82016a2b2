import type { Ledger } from "@/sandbox/control/schema";
import type { AgreedCancellation, Consent, Evidence, Order, Payment } from "../evidence";
import { timeOf } from "../history";

/** One thing done about a booked trip: the evidence once it has settled, and before it began. */
export type Episode = {
  before: Evidence;
  after: Evidence;
  /** The order that its airline cancelled or delayed. */
  disrupted?: string;
};

/** An order that a Confirm agreed to give up. */
export type Agreed = AgreedCancellation & { consent: Consent; order: Order };

/** An episode's own share of the evidence, and the orders and payments that it found there. */
export type EpisodeEvidence = Evidence & {
  oldOrders: Order[];
  oldPayments: Payment[];
  refundedMinor: number;
};

export function episodeEvidenceOf({ before, after }: Episode): EpisodeEvidence {
  const { orders, payments, calls } = after.ledger;
  const isOldOrder = ({ locator }: Order): boolean =>
    before.ledger.orders.some((old) => old.locator === locator);
  const isOldPayment = ({ intentId }: Payment): boolean =>
    before.ledger.payments.some((old) => old.intentId === intentId);
  const refunded = (ledger: Ledger): number =>
    ledger.payments.filter(isOldPayment).reduce((sum, payment) => sum + payment.refunded.minor, 0);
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
    refundedMinor: refunded(after.ledger) - refunded(before.ledger),
  };
}

export function lastChangeOf({ history }: Order): number {
  return Math.max(...history.map(timeOf));
}
