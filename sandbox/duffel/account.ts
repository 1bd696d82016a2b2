import { orderTotal } from "../orders/order";
import { sum } from "../support/lists";
import type { World } from "../world/world";

/** Duffel bills an account in one currency, whatever a request says. */
export const billingCurrency = ({ settings }: World): string =>
  settings.duffelAccount?.currency ?? "USD";

export const hasStays = ({ settings }: World): boolean => settings.duffelAccount?.hasStays ?? true;

/** Whether the balance covers this, after what has been bought and still stands. */
export function canPay(world: World, minor: number): boolean {
  const { balance = Number.POSITIVE_INFINITY } = world.settings.duffelAccount ?? {};
  const bought = [...world.orders.values()].filter(
    ({ supplier, state }) =>
      supplier === "duffel" && (state === "ticketed" || state === "confirmed"),
  );
  return sum(bought.map((order) => orderTotal(order).minor)) + minor <= balance;
}
