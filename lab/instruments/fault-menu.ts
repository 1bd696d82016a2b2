import { everyFaultCase, type FaultCase } from "@/sandbox/control/fault-table";
import { EFFECT_NAMES } from "./words";

export type { FaultCase };

/** Every fault that the sandbox accepts, with the effects that tell a story first. */
export function faultMenu(): FaultCase[] {
  const effects = Object.keys(EFFECT_NAMES);
  return everyFaultCase().toSorted((a, b) => effects.indexOf(a.do) - effects.indexOf(b.do));
}
