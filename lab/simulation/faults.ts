import type { Kind } from "@/lib/travel/offer";
import { everyFaultCase, type FaultCase, TRANSPORT_EFFECTS } from "@/sandbox/control/fault-table";
import type { Fault } from "@/sandbox/control/schema";
import type { Random } from "../trips/random";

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

export function shoppingFaults(random: Random, kinds: Kind[]): Fault[] {
  if (random.chance(0.75)) return [];
  const ops = ["search", "verify", "price"].map((step) => `${random.pick(kinds)}.${step}`);
  return [
    withDetails(random, random.pick(everyFaultCase().filter(({ on }) => ops.includes(on))), 1),
  ];
}

/** Up to three faults on buying what these suppliers sell, and up to two on recovering. */
export function bookingFaults(random: Random, sellers: Seller[]): Fault[] {
  return [
    ...faultsAt(random, sellers, PURCHASE_STEPS, random.pick([0, 1, 1, 1, 2, 2, 3])),
    ...faultsAt(random, sellers, RECOVERY_STEPS, random.pick([0, 0, 1, 1, 2])),
  ];
}

/** Half the time, a seat goes, a fee rises, or neither can be looked up. */
export function extrasFaults(random: Random): Fault[] {
  const cases = everyFaultCase().filter(
    (one) => (one.on === "flight.extras" && !isOfTransport(one)) || one.do === "seat_taken",
  );
  const { on, do: effect } = random.pick(cases);
  return random.chance(0.5) ? [{ on, do: effect, times: random.between(1, 3) }] : [];
}

/** Up to three faults on giving up what these suppliers sold, and on refunding it. */
export function cancellingFaults(random: Random, sellers: Seller[]): Fault[] {
  return faultsAt(random, sellers, CANCELLING_STEPS, random.pick([0, 1, 1, 2, 2, 3]));
}

function faultsAt(random: Random, sellers: Seller[], steps: string[], count: number): Fault[] {
  const cases = everyFaultCase().filter(
    ({ on, supplier }) =>
      supplier === "stripe" ||
      sellers.some((seller) => seller.supplier === supplier && on.startsWith(seller.kind)),
  );
  return Array.from({ length: count }, () =>
    atAnyPart(random, faultAt(random, cases, steps), sellers),
  );
}

/** Where one supplier sells several parts of a kind, the fault may wait for a later one. */
function atAnyPart(random: Random, fault: Fault, sellers: Seller[]): Fault {
  const { length } = sellers.filter(
    ({ kind, supplier }) => supplier === fault.supplier && fault.on.startsWith(kind),
  );
  return length > 1 ? { ...fault, skip: random.between(0, length - 1) } : fault;
}

function faultAt(random: Random, cases: FaultCase[], steps: string[]): Fault {
  const casesAt = (step: string): FaultCase[] => cases.filter(({ on }) => on.endsWith(`.${step}`));
  const candidates = casesAt(random.pick(steps.filter((step) => casesAt(step).length > 0)));
  // Faults of transport fill most of the table, and would crowd out the rest.
  const ofOutcome = candidates.filter((each) => !isOfTransport(each));
  const chosen = random.pick(ofOutcome.length > 0 && random.chance(0.4) ? ofOutcome : candidates);
  // Each hang takes a real timeout to end.
  const repeats = isOfTransport(chosen) && chosen.do !== "hang";
  return withDetails(
    random,
    chosen,
    repeats || chosen.do === "declined" ? random.pick(REPEATS) : 1,
  );
}

function isOfTransport(chosen: FaultCase): boolean {
  return chosen.do === "error_in_200" || TRANSPORT_EFFECTS.some((effect) => effect === chosen.do);
}

function withDetails(random: Random, chosen: FaultCase, times: number): Fault {
  const fault: Fault = { ...chosen, times };
  if (chosen.do === "pending" || chosen.do === "late_commit") {
    fault.minutes = random.pick(WAITS_MINUTES);
  }
  // biome-ignore lint/suspicious/noThenProperty: the public name of this field
  if (chosen.do === "pending") fault.then = random.pick(["confirmed", "sold_out"] as const);
  if (chosen.do === "status") {
    fault.status = random.pick(STATUS_CODES);
    if (random.chance(0.4)) fault.segment = random.between(0, 2);
  }
  return fault;
}
