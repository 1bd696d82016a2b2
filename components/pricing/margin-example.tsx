import type { ReactNode } from "react";
import { discountAt } from "@/lib/shopping/pricing/margin";
import type { Margins } from "@/lib/shopping/pricing/rules";
import { decimalsOf, formatMoney, type Money, subtract, zero } from "@/lib/travel/money";

const STAY = 1000;
const COMMISSION = 100;

/** Worked by the engine's own function, so that it cannot drift from what travelers are offered. */
export function MarginExample({
  margins,
  currency,
}: {
  margins: Margins;
  currency: string;
}): ReactNode {
  const money = (whole: number): Money => ({ minor: whole * 10 ** decimalsOf(currency), currency });
  const write = (amount: Money): string => formatMoney(amount, "en");
  const [total, commission] = [money(STAY), money(COMMISSION)];
  const price = {
    total,
    dueNow: total,
    dueLater: zero(currency),
    lines: [],
    hasUnknownFees: false,
  };
  const rows = [
    { when: "At the target", percent: margins.targetPercent },
    { when: "At the floor", percent: margins.floorPercent },
  ].map(({ when, percent }) => ({ when, saving: discountAt({ price, commission }, percent) }));
  return (
    <div className="rounded-xl bg-sunken px-4 py-3 text-sm">
      <table className="w-full text-right tabular-nums">
        <caption className="pb-1.5 text-left text-muted">
          Example: a prepaid stay of {write(total)} that pays you {write(commission)} in commission
        </caption>
        <thead className="text-muted">
          <tr>
            <td />
            <th scope="col" className="pl-3 font-normal">
              Traveler saves
            </th>
            <th scope="col" className="pl-3 font-normal">
              You keep
            </th>
          </tr>
        </thead>
        <tbody>
          {rows.map(({ when, saving }) => (
            <tr key={when}>
              <th scope="row" className="text-left font-medium">
                {when}
              </th>
              <td>{write(saving)}</td>
              <td>{write(subtract(commission, saving))}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
