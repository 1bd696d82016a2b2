import { isDeepStrictEqual } from "node:util";
import { expect as base, type ExpectMatcherState, type MatcherReturnType } from "@playwright/test";
import type { Ledger } from "@/sandbox/control/schema";
import type { World } from "./world";

const LIVE_STATES = ["held", "pending", "confirmed", "ticketed"];

/** Playwright's `expect`, with matchers on a world's ledger. Like its own, they wait. */
export const expect = base.extend({
  /** Exactly these orders and payments, in any order: `["flight voided", "payment released"]`. */
  toHaveStates(world: World, states: string[]) {
    return settleOn(this, "toHaveStates", () => world.states(), states.toSorted());
  },

  /** Captured less refunded, in minor units. */
  toHaveCharged(world: World, minor: number) {
    const charged = async (): Promise<number> =>
      (await world.ledger()).payments.reduce((total, payment) => total + keptMinor(payment), 0);
    return settleOn(this, "toHaveCharged", charged, minor);
  },

  /** No supplier holds a seat, room or car, and no money is held or kept. */
  toHoldNothing(world: World) {
    return settleOn(this, "toHoldNothing", async () => leftoversIn(await world.ledger()), []);
  },

  toHaveBilledSearches(world: World, count: number) {
    const billed = async (): Promise<number> => (await world.billedSearches()).length;
    return settleOn(this, "toHaveBilledSearches", billed, count);
  },
});

function keptMinor({ captured, refunded }: Ledger["payments"][number]): number {
  return captured.minor - refunded.minor;
}

function leftoversIn({ orders, payments }: Ledger): string[] {
  return [
    ...orders
      .filter(({ state }) => LIVE_STATES.includes(state))
      .map(({ kind, locator, state }) => `${kind} ${locator} ${state}`),
    ...payments
      .filter((payment) => payment.state === "authorized" || keptMinor(payment) > 0)
      .map(({ reference, state }) => `payment ${reference} ${state}`),
  ];
}

async function settleOn<Value>(
  { isNot, timeout, utils }: ExpectMatcherState,
  name: string,
  read: () => Promise<Value>,
  expected: Value,
): Promise<MatcherReturnType> {
  let actual = await read();
  const matches = (): boolean => isDeepStrictEqual(actual, expected);
  if (matches() === isNot) {
    const poll = base.poll(
      async () => {
        actual = await read();
        return matches();
      },
      { timeout },
    );
    // The last reading decides, and makes a better message than the poll's own.
    await poll.toBe(!isNot).catch(() => {});
  }
  const message = (): string =>
    `${utils.matcherHint(name, "world", undefined, { isNot })}\n\n` +
    `Expected: ${isNot ? "not " : ""}${utils.printExpected(expected)}\n` +
    `Ledger:   ${utils.printReceived(actual)}`;
  return { name, pass: matches(), expected, actual, message };
}
