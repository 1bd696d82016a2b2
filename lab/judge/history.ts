import type { Change, Money } from "@/sandbox/control/schema";
import { standingOf } from "@/sandbox/orders/statuses";
import type { Order } from "./evidence";

// The ledger, read at any moment of its past.

type Recorded = { history: Change[] };

const WHOLE = ["confirmed", "ticketed"];
const LIVE = [...WHOLE, "held", "pending"];

export const timeOf = ({ at }: { at: string }): number => Date.parse(at);

export function appearedAt({ history }: Recorded): number {
  return Math.min(...history.map(timeOf));
}

export function stateAt({ history }: Recorded, time: number): string | undefined {
  return history.findLast((change) => timeOf(change) <= time)?.state;
}

export function isWholeAt(order: Order, time: number): boolean {
  return WHOLE.includes(stateAt(order, time) ?? "");
}

export function isLiveAt(order: Order, time: number): boolean {
  return LIVE.includes(stateAt(order, time) ?? "");
}

/** When the room was confirmed or the last ticket issued. Infinity if never. */
export function wholeSince({ history }: Order): number {
  return Math.min(...history.filter(({ state }) => WHOLE.includes(state)).map(timeOf));
}

export function wasEverLive({ history }: Order): boolean {
  return history.some(({ state }) => LIVE.includes(state));
}

/** A voided ticket leaves its seats held until they are cancelled too. */
export function isLiveNow({ state, statuses }: Order): boolean {
  return LIVE.includes(state) || statuses.some((status) => standingOf(status) !== "failed");
}

/** A ticket outlives its seats, so the state alone does not show that anyone can fly. */
export function isWholeNow({ state, statuses }: Order): boolean {
  const stands = (status: string): boolean => standingOf(status) === "confirmed";
  return WHOLE.includes(state) && statuses.length > 0 && statuses.every(stands);
}

export function describeOrder({ supplier, kind, locator, state }: Order): string {
  return `${supplier} ${kind} ${locator} (${state})`;
}

export function describeMoney({ minor, currency }: Money): string {
  return `${minor} ${currency} minor units`;
}
