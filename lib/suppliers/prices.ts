import { type Money, subtract, sum } from "@/lib/travel/money";
import type { Price, Terms } from "@/lib/travel/offer";
import type { Instant } from "@/lib/travel/time";
import { earliest, isComplete } from "./parsing";

type PriceLine = Price["lines"][number];
type PriceComponents = Partial<Record<PriceLine["kind"], Money>>;

const LINE_KINDS = ["base", "taxes", "fees", "property_fees"] as const;

/** The total is the sum of the parts, and whatever is not due now is due later. */
export function priceFrom(parts: PriceComponents, dueNow: Money, hasUnknownFees = false): Price {
  const lines = LINE_KINDS.flatMap((kind): PriceLine[] => {
    const amount = parts[kind];
    return amount?.minor ? [{ kind, amount }] : [];
  });
  const amounts = lines.map(({ amount }) => amount);
  const total = sum(amounts, dueNow.currency);
  return { total, dueNow, dueLater: subtract(total, dueNow), lines, hasUnknownFees };
}

export function totalOf(prices: readonly Price[], currency: string): Price {
  const lines = prices.flatMap((price) => price.lines);
  const parts: PriceComponents = {};
  for (const kind of LINE_KINDS) {
    const amounts = lines.flatMap((line) => (line.kind === kind ? [line.amount] : []));
    parts[kind] = sum(amounts, currency);
  }
  const dueNow = prices.map((price) => price.dueNow);
  const hasUnknownFees = prices.some((price) => price.hasUnknownFees);
  return priceFrom(parts, sum(dueNow, currency), hasUnknownFees);
}

/** A deposit or a penalty, however it is stated. It is rounded up, and is never above the whole. */
export function shareOf(
  whole: Money,
  share: { amount?: Money | null; percent?: number; nights?: number },
  nightsInStay: number,
): Money | null {
  const part = (minor: number): Money => ({
    minor: Math.min(Math.ceil(minor), whole.minor),
    currency: whole.currency,
  });
  if (share.amount) return part(share.amount.minor);
  if (share.percent) return part((whole.minor * share.percent) / 100);
  return share.nights ? part((whole.minor * share.nights) / nightsInStay) : null;
}

/** What a hotel keeps once a deadline has passed. Either is null where it is not stated. */
export type Penalty = { from: Instant | null; amount: Money | null };

/** Cancelling is free until the first penalty begins, and after that costs the highest. */
export function cancellationUnder(
  penalties: readonly Penalty[],
  whole: Money,
  now: Date,
): Terms["cancellation"] {
  const starts = penalties.map(({ from }) => from);
  const until = isComplete(starts) ? earliest(starts) : undefined;
  if (until && Date.parse(until) > now.getTime()) return { kind: "free", until };
  const amounts = penalties.map(({ amount }) => amount?.minor);
  if (amounts.length === 0 || !isComplete(amounts)) return { kind: "unknown" };
  const penalty = { minor: Math.max(...amounts), currency: whole.currency };
  return penalty.minor < whole.minor ? { kind: "refundable", penalty } : { kind: "nonrefundable" };
}
