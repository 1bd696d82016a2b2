import type { Kind } from "@/lib/travel/offer";
import { everyFaultCase, type FaultCase, TRANSPORT_EFFECTS } from "@/sandbox/control/fault-table";
import type { Fault } from "@/sandbox/control/schema";
import type { Dice } from "./dice";

// Faults are drawn from the sandbox's own table, so a new supplier or effect is covered at once.

type Seller = { kind: Kind; supplier: string };

const PURCHASE_STEPS = [
  "price",
  "authorize",
  "hold",
  "book",
  "book",
  "ticket",
  "ticket",
  "capture",
];
const RECOVERY_STEPS = ["read", "read", "void", "cancel", "release"];
const CANCELLING_STEPS = ["read", "void", "cancel", "cancel", "refund", "refund"];
const STATUS_CODES = "UC UN US NO HX NN PN HL UU KK KL SS TK GK ZZ".split(" ");
/** On both sides of the lookup window, the hour of undo tries and the day of waiting. */
const WAITS_MINUTES = [2, 5, 12, 20, 45, 180, 600, 2_000];
/** A blip, a bad minute, and an outage that lasts until the faults are next replaced. */
const REPEATS = [1, 1, 1, 1, 2, 3, 5, 1_000];

export function shoppingFaults(dice: Dice, kinds: Kind[]): Fault[] {
  if (dice.chance(0.75)) return [];
  const ops = ["search", "verify", "price"].map((step) => `${dice.pick(kinds)}.${step}`);
  return [withDetails(dice, dice.pick(everyFaultCase().filter(({ on }) => ops.includes(on))), 1)];
}

/** Up to three faults on buying what these suppliers sell, and up to two on recovering. */
export function bookingFaults(dice: Dice, sellers: Seller[]): Fault[] {
  return [
    ...faultsAt(dice, sellers, PURCHASE_STEPS, dice.pick([0, 1, 1, 1, 2, 2, 3])),
    ...faultsAt(dice, sellers, RECOVERY_STEPS, dice.pick([0, 0, 1, 1, 2])),
  ];
}

/** Up to three faults on giving up what these suppliers sold, and on refunding it. */
export function cancellingFaults(dice: Dice, sellers: Seller[]): Fault[] {
  return faultsAt(dice, sellers, CANCELLING_STEPS, dice.pick([0, 1, 1, 2, 2, 3]));
}

function faultsAt(dice: Dice, sellers: Seller[], steps: string[], count: number): Fault[] {
  const cases = everyFaultCase().filter(
    ({ on, supplier }) =>
      supplier === "stripe" ||
      sellers.some((seller) => seller.supplier === supplier && on.startsWith(seller.kind)),
  );
  return Array.from({ length: count }, () => faultAt(dice, cases, steps));
}

function faultAt(dice: Dice, cases: FaultCase[], steps: string[]): Fault {
  const casesAt = (step: string): FaultCase[] => cases.filter(({ on }) => on.endsWith(`.${step}`));
  const candidates = casesAt(dice.pick(steps.filter((step) => casesAt(step).length > 0)));
  // Faults of transport fill most of the table, and would crowd out the rest.
  const ofOutcome = candidates.filter((each) => !isOfTransport(each));
  const chosen = dice.pick(ofOutcome.length > 0 && dice.chance(0.4) ? ofOutcome : candidates);
  // Each hang takes a real timeout to end.
  const repeats = isOfTransport(chosen) && chosen.do !== "hang";
  return withDetails(dice, chosen, repeats || chosen.do === "declined" ? dice.pick(REPEATS) : 1);
}

function isOfTransport(chosen: FaultCase): boolean {
  return chosen.do === "error_in_200" || TRANSPORT_EFFECTS.some((effect) => effect === chosen.do);
}

function withDetails(dice: Dice, chosen: FaultCase, times: number): Fault {
  const fault: Fault = { ...chosen, times };
  if (chosen.do === "pending" || chosen.do === "late_commit") {
    fault.minutes = dice.pick(WAITS_MINUTES);
  }
  // biome-ignore lint/suspicious/noThenProperty: the public name of this field
  if (chosen.do === "pending") fault.then = dice.pick(["confirmed", "sold_out"] as const);
  if (chosen.do === "status") {
    fault.status = dice.pick(STATUS_CODES);
    if (dice.chance(0.4)) fault.segment = dice.between(0, 2);
  }
  return fault;
}
