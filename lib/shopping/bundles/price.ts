import { type Money, subtract, sum } from "@/lib/travel/money";
import { discountAt, type Sale } from "../pricing/margin";
import type { Margins } from "../pricing/rules";

export type Priced = { discounts: Money[]; saving: Money; total: Money };

/**
 * Prices parts together at the target margin. If that is over the budget, the margin gives way by
 * just enough, and no further than the floor. Null when even that does not fit.
 */
export function priceTogether(
  sales: Sale[],
  currency: string,
  { targetPercent, floorPercent }: Margins,
  budget?: Money,
): Priced | null {
  const apart = sum(
    sales.map(({ price }) => price.total),
    currency,
  );
  const atTarget = sum(
    sales.map((sale) => discountAt(sale, targetPercent)),
    currency,
  );
  let excess = budget ? Math.max(0, apart.minor - atTarget.minor - budget.minor) : 0;
  const discounts = sales.map((sale) => {
    const { minor } = discountAt(sale, targetPercent);
    const extra = Math.min(excess, discountAt(sale, floorPercent).minor - minor);
    excess -= extra;
    return { minor: minor + extra, currency };
  });
  if (excess > 0) return null;
  const saving = sum(discounts, currency);
  return { discounts, saving, total: subtract(apart, saving) };
}
