import type { RefundState } from "@/lib/suppliers/refunds";
import { type Money, sum } from "@/lib/travel/money";
import { refundableOf } from "./account";
import { readingFrom, withRefund } from "./record";
import { mayHaveHappened, type Refund, type Trip } from "./trip";

// What the card is owed, set against every refund that Stripe shows. All pure.

export type Debt = Pick<Refund, "key" | "amount" | "positions">;

/** Records a debt, less what has been refunded for it elsewhere, and within the capture. */
export function withDebt(before: Trip, debt: Debt, now: number): Trip {
  const due: Refund = { ...debt, status: "due", owedAt: now, reading: { status: "outdated" } };
  const { refunds } = drawn(before.refunds, "outstanding", debt.amount.minor, (failed) =>
    isFor(debt, failed),
  );
  const trip = offsetDebts({ ...before, refunds: [...refunds, due] });
  const { amount } = refundAt(trip, debt.key);
  const excess = Math.min(Math.max(-refundableOf(trip).minor, 0), amount.minor);
  return withAmount(trip, debt.key, amount.minor - excess);
}

/** Takes in Stripe's list, with any refund that was made by hand there or lost in a restore. */
export function withListedRefunds(before: Trip, listed: RefundState[], at: number): Trip {
  // One that was found at Stripe goes by Stripe's id, since we may use its key again.
  const keyOf = ({ key, refundId }: RefundState): string | undefined =>
    before.refunds.find((known) => known.key === refundId)?.key ?? key;
  const found = listed
    .filter((shown) => !before.refunds.some(({ key }) => key === keyOf(shown)))
    .filter(({ status }) => status !== "failed")
    .map(
      (shown): Refund => ({
        key: shown.refundId,
        amount: shown.amount,
        positions: shown.positions,
        status: shown.status,
        owedAt: shown.madeAt,
        reading: readingFrom({ status: "read_back", at }),
        isTold: shown.status === "succeeded",
        unclaimed: shown.amount,
      }),
    );
  const known = before.refunds.map((refund) => {
    const shown = listed.find((one) => keyOf(one) === refund.key);
    return shownAs(refund, shown, at);
  });
  return offsetDebts({ ...before, refunds: [...known, ...found] });
}

/** A reply that comes late never moves a refund backwards. */
export function shownAs(refund: Refund, shown: RefundState | undefined, at: number): Refund {
  const status = statusAfter(refund.status, shown?.status);
  const seen = {
    ...refund,
    amount: shown?.amount ?? refund.amount,
    reading: readingFrom({ status: "read_back", at }),
  };
  return status === refund.status ? seen : { ...withStatus(seen, status), isTold: false };
}

export function withStatus(refund: Refund, status: Refund["status"]): Refund {
  const hasJustFailed = status === "failed" && refund.status !== "failed";
  if (!hasJustFailed) return { ...refund, status };
  return { ...refund, status, outstanding: refund.amount, unclaimed: undefined };
}

/** A person has seen to the refunds that failed. */
export function withNothingOutstanding(trip: Trip): Trip {
  return { ...trip, refunds: trip.refunds.map(({ outstanding, ...refund }) => refund) };
}

/** What failed refunds have left owing. */
export function outstandingOf({ refunds, dueLater }: Trip): Money {
  return sum(
    refunds.flatMap(({ outstanding }) => outstanding ?? []),
    dueLater.currency,
  );
}

/** Without the debts that other refunds had paid in full, for which nothing was sent. */
export function cardRefundsOf({ refunds }: Trip): Refund[] {
  return refunds.filter(({ amount }) => amount.minor > 0);
}

/** The debts that have been recorded for an item, less what failed refunds have left owing of them. */
export function repaidFor({ refunds }: Trip, position: number): number {
  return refunds
    .filter(({ unclaimed, positions }) => !unclaimed && positions.includes(position))
    .map(({ amount, offset, outstanding }) => amount.minor + minorOf(offset) - minorOf(outstanding))
    .reduce((total, minor) => total + minor, 0);
}

export function refundAt({ id, refunds }: Trip, key: string): Refund {
  const refund = refunds.find((candidate) => candidate.key === key);
  if (!refund) throw new Error(`Trip ${id} has no refund ${key}`);
  return refund;
}

function statusAfter(known: Refund["status"], shown?: RefundState["status"]): Refund["status"] {
  if (known === "due" || known === "pending") return shown ?? known;
  // Its last try was long ago, so a list without it proves that it was never made.
  if (known === "unknown") return shown === "pending" ? known : (shown ?? "failed");
  return shown === "failed" ? shown : known;
}

/** Pays each debt that nothing has been sent for out of the refunds that were found at Stripe. */
function offsetDebts(before: Trip): Trip {
  let trip = before;
  for (const debt of before.refunds) {
    const { key, amount, offset, outstanding } = debt;
    // An agent's refund names no item, and was decided with Stripe's list in view.
    const isUnsent = debt.status === "due" && debt.positions.length > 0 && !wasSent(trip, key);
    const need = isUnsent ? amount.minor : minorOf(outstanding);
    const { refunds, taken } = drawn(trip.refunds, "unclaimed", need, (one) => isFor(one, debt));
    if (taken === 0) continue;
    const left = { ...amount, minor: need - taken };
    const paid = { ...amount, minor: minorOf(offset) + taken };
    trip = withRefund(
      { ...trip, refunds },
      key,
      isUnsent ? { offset: paid } : { outstanding: left },
    );
    if (isUnsent) trip = withAmount(trip, key, left.minor);
  }
  return trip;
}

function withAmount(trip: Trip, key: string, minor: number): Trip {
  const amount = { ...refundAt(trip, key).amount, minor };
  return withRefund(trip, key, {
    amount,
    ...(minor === 0 && { status: "succeeded", isTold: true }),
  });
}

/** Takes up to `need` out of one balance of the refunds that fit, oldest first. */
function drawn(
  before: Refund[],
  balance: "unclaimed" | "outstanding",
  need: number,
  fits: (refund: Refund) => boolean,
): { refunds: Refund[]; taken: number } {
  let taken = 0;
  const refunds = before.map((refund) => {
    const held = refund[balance];
    if (!held || !fits(refund)) return refund;
    const share = Math.min(held.minor, need - taken);
    taken += share;
    return { ...refund, [balance]: { ...held, minor: held.minor - share } };
  });
  return { refunds, taken };
}

/** Money that names no item counts for any. */
function isFor(money: Debt, debt: Debt): boolean {
  const { positions } = money;
  return positions.length === 0 || positions.some((position) => debt.positions.includes(position));
}

function minorOf(money: Money | undefined): number {
  return money?.minor ?? 0;
}

function wasSent({ attempts }: Trip, key: string): boolean {
  return attempts.some((attempt) => attempt.key === key && mayHaveHappened(attempt));
}
