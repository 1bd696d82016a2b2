import type { Deal, Dealings } from "./deals";
import type { Case, Payment, Violation } from "./evidence";
import { lostMinor } from "./extras";
import { describeMoney, isWholeNow } from "./history";

/** The card pays what was agreed for a trip that was kept, and nothing for any other. */
export function judgeMoney(
  { deals, strayPayments }: Dealings,
  confirmed: Deal[],
  cases: Case[],
): Violation[] {
  const unagreed = strayPayments.map(
    ({ intentId }): Violation => ({
      rule: "consent",
      detail: `The card was presented for ${intentId} with no Confirm`,
    }),
  );
  const flaws = deals.flatMap((deal) => {
    const hasCase = cases.some(
      ({ isOpen, openedAt }) => isOpen && deal.consent.at <= openedAt && openedAt < deal.until,
    );
    return [...chargeFlaws(deal, confirmed.includes(deal), hasCase), ...holdFlaws(deal, hasCase)];
  });
  return [...unagreed, ...flaws.map((detail): Violation => ({ rule: "money", detail }))];
}

function chargeFlaws(deal: Deal, isConfirmed: boolean, hasCase: boolean): string[] {
  const { consent, payments, purchases } = deal;
  const taken = payments.reduce((sum, each) => sum + each.captured.minor - each.refunded.minor, 0);
  // A capture whose reply never came leaves a whole trip, rightly paid for, with a person.
  const isUnreported = hasCase && taken > 0 && purchases.every((p) => p.orders.some(isWholeNow));
  const lost = purchases.reduce((sum, it) => sum + lostMinor(it), 0);
  const owed = isConfirmed || isUnreported ? consent.dueNow.minor - lost : 0;
  if (taken === owed) return [];
  return [`${describeMoney({ ...consent.dueNow, minor: taken })} were taken, and ${owed} owed`];
}

function holdFlaws({ consent: { dueNow }, payments }: Deal, hasCase: boolean): string[] {
  const held = payments.filter(({ authorized }) => authorized.minor > 0);
  const isWrong = ({ authorized }: Payment): boolean =>
    authorized.minor !== dueNow.minor || authorized.currency !== dueNow.currency;
  return [
    ...(held.length > 1 ? [`The card was authorized ${held.length} times for one Confirm`] : []),
    ...held
      .filter(isWrong)
      .map(({ authorized }) => `${describeMoney(authorized)} were held, not ${dueNow.minor}`),
    ...held
      .filter(({ state }) => state === "authorized" && !hasCase)
      .map(({ intentId }) => `${intentId} is still held on the card, with no open case`),
  ];
}
