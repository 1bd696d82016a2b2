import { type Money, subtract, sum } from "@/lib/travel/money";
import type { Ledger } from "./schema";

export type Order = Ledger["orders"][number];

/** Each amount is a list, with one sum for each currency. An empty list is nothing. */
export type LedgerTotals = {
  /** Reserved on the card, and not taken. */
  held: Money[];
  /** Taken, less refunds. */
  charged: Money[];
  /** What the orders that suppliers still hold are worth. */
  live: Money[];
};

const LIVE_STATES: Order["state"][] = ["held", "pending", "confirmed", "ticketed"];

export const isLive = ({ state }: Order): boolean => LIVE_STATES.includes(state);

export function ledgerTotalsOf({ orders, payments }: Ledger): LedgerTotals {
  const holds = payments.filter(({ state }) => state === "authorized");
  return {
    held: totals(holds.map(({ authorized }) => authorized)),
    charged: totals(payments.map(({ captured, refunded }) => subtract(captured, refunded))),
    live: totals(orders.filter(isLive).map(({ total }) => total)),
  };
}

function totals(amounts: Money[]): Money[] {
  const currencies = new Set(amounts.map(({ currency }) => currency));
  return [...currencies]
    .map((code) =>
      sum(
        amounts.filter(({ currency }) => currency === code),
        code,
      ),
    )
    .filter(({ minor }) => minor !== 0);
}
