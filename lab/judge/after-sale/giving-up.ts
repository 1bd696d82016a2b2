import type { Violation } from "../evidence";
import { describeOrder, isLiveNow } from "../history";
import { type Agreed, type Episode, type EpisodeEvidence, lastChangeOf } from "./episode";

/** Nothing is given up without a Confirm, and whatever was agreed is done or with a person. */
export function judgeGivingUp(
  episode: Episode,
  { oldOrders, cases }: EpisodeEvidence,
  agreed: Agreed[],
): Violation[] {
  const was = ({ locator }: { locator: string }): string | undefined =>
    episode.before.ledger.orders.find((old) => old.locator === locator)?.state;
  const unagreed = oldOrders
    .filter((order) => order.state !== was(order) && order.locator !== episode.cancelledByHand)
    .filter(
      (order) =>
        !agreed.some((one) => one.order === order && one.consent.at <= lastChangeOf(order)),
    )
    .map(
      (order): Violation => ({
        rule: "consent",
        detail: `${describeOrder(order)} was given up with no Confirm, or before its replacement was booked`,
      }),
    );
  const forgotten = agreed
    .filter(
      ({ order }) =>
        isLiveNow(order) &&
        !cases.some(({ isOpen, notes }) => isOpen && notes.includes(order.locator)),
    )
    .map(
      ({ order }): Violation => ({
        rule: "no_orphan",
        detail: `${describeOrder(order)} was to be cancelled, and is live with no open case`,
      }),
    );
  const misquoted = agreed
    .filter(({ order }) => !isLiveNow(order))
    .filter(
      ({ order, way }) =>
        (way === "free" && order.penalty) || (way === "void" && order.state === "cancelled"),
    )
    .map(
      ({ order, way }): Violation => ({
        rule: "money",
        detail: `${describeOrder(order)} was quoted as "${way}", and its supplier kept money`,
      }),
    );
  return [...unagreed, ...forgotten, ...misquoted];
}

/** The card gets what was quoted for what was given up, never more, and less only with a case. */
export function judgeRefunds(
  { refundedMinor, oldPayments, cases }: EpisodeEvidence,
  agreed: Agreed[],
): Violation[] {
  const withPerson = (code: string): boolean =>
    cases.some(({ isOpen, notes }) => isOpen && notes.includes(code));
  const total = (some: Agreed[]): number => some.reduce((sum, { refund }) => sum + refund.minor, 0);
  const due = agreed.filter(({ order, isWaived }) => isWaived || !isLiveNow(order));
  // A cancellation that could not be read back is left to a person, refund and all.
  const sure = due.filter(({ order, isWaived }) => isWaived || !withPerson(order.locator));
  const least = oldPayments.some(({ intentId }) => withPerson(intentId)) ? 0 : total(sure);
  if (least <= refundedMinor && refundedMinor <= total(due)) return [];
  return [
    { rule: "money", detail: `${refundedMinor} minor units were refunded, and ${total(due)} owed` },
  ];
}
