import { canDeliver, FAULT_TABLE, type Supplier, TRANSPORT_EFFECTS } from "../control/fault-table";
import type { Fault } from "../control/schema";
import { MINUTE_MS } from "../support/time";
import type { World } from "./world";

const DEFAULT_WAIT_MINUTES = 10;

function forEachSupplier(fault: Fault): Fault[] {
  if (fault.supplier || !fault.on.endsWith(".search")) return [fault];
  return FAULT_TABLE[fault.on].suppliers.map((supplier) => ({ ...fault, supplier }));
}

/** Replaces the faults that are left. */
export function armFaults(world: World, faults: readonly Fault[]): void {
  for (const [key] of [...world.faults.entries()]) world.faults.delete(key);
  faults.flatMap(forEachSupplier).forEach((fault, index) => {
    world.faults.set(String(index), { fault, timesLeft: fault.times ?? 1 });
  });
}

/** The faults that have yet to strike, in a form that can be armed again. */
export function faultsLeft(world: World): Fault[] {
  return [...world.faults.values()].map(({ fault, timesLeft }) => ({ ...fault, times: timesLeft }));
}

type Occasion = { supplier: Supplier; op: Fault["on"]; isTransportOnly: boolean };

/** Uses up one turn of the first fault that is waiting for this call. */
export function takeFault(world: World, occasion: Occasion): Fault | undefined {
  for (const [key, { fault, timesLeft }] of world.faults.entries()) {
    if (fault.on !== occasion.op || (fault.supplier ?? occasion.supplier) !== occasion.supplier) {
      continue;
    }
    if (!canDeliver(occasion.supplier, fault.do)) continue;
    if (occasion.isTransportOnly && !TRANSPORT_EFFECTS.some((each) => each === fault.do)) continue;
    if (fault.skip) {
      world.faults.set(key, { fault: { ...fault, skip: fault.skip - 1 }, timesLeft });
      continue;
    }
    if (timesLeft > 1) world.faults.set(key, { fault, timesLeft: timesLeft - 1 });
    else world.faults.delete(key);
    return fault;
  }
  return undefined;
}

/** When a pending answer or a late commit comes. */
export const faultEndsAtMs = (world: World, fault: Fault): number =>
  world.nowMs() + (fault.minutes ?? DEFAULT_WAIT_MINUTES) * MINUTE_MS;
