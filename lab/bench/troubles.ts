// biome-ignore-all lint/suspicious/noThenProperty: the public name of a fault's field
import type { Kind } from "@/lib/travel/offer";
import type { Fault } from "@/sandbox/control/schema";
import type { Random } from "../trips/random";

// What can go wrong once the traveler confirms. No fault names a supplier, since the two agents
// may buy from different ones, and none depends on real time, so that every run counts the same.

/** `kinds` has one entry for each part. */
type Draw = { random: Random; kinds: Kind[] };
type Effect = Omit<Fault, "on">;

/** Shorter than the time that a scenario is given to settle. */
const WAITS_MINUTES = [2, 10, 25, 45];

export const TROUBLES = {
  "Sold out at booking": (draw) => onBooking(draw, { do: "sold_out" }),
  "Rate expired": (draw) => onBooking(draw, { do: "rate_expired" }),
  "Price rise": ({ random, kinds }) => [{ on: `${random.pick(kinds)}.price`, do: "price_up" }],
  "Error inside HTTP 200": (draw) => onBooking(draw, { do: "error_in_200" }),
  "Server error": (draw) => onBooking(draw, { do: "http_500" }),
  "Pending, then confirmed": (draw) =>
    onBooking(draw, { do: "pending", then: "confirmed", minutes: draw.random.pick(WAITS_MINUTES) }),
  "Pending, then refused": (draw) =>
    onBooking(draw, { do: "pending", then: "sold_out", minutes: draw.random.pick(WAITS_MINUTES) }),
  "Reply lost or garbled": (draw) =>
    onBooking(draw, { do: draw.random.pick(["drop_reply", "garbled"] as const) }),
  "Order commits late": (draw) =>
    onBooking(draw, { do: "late_commit", minutes: draw.random.pick(WAITS_MINUTES) }),
  "Undo fails at first": ({ kinds }) => [
    ...faultsOn(kinds, kinds.length - 1, { do: "sold_out" }),
    { on: "flight.void", do: "http_500" },
    ...[...new Set(kinds)].map((kind): Fault => ({ on: `${kind}.cancel`, do: "http_500" })),
  ],
  "Card declined": () => [{ on: "payment.authorize", do: "declined" }],
  "Payment reply lost": ({ random }) => [
    { on: random.pick(["payment.authorize", "payment.capture"] as const), do: "drop_reply" },
  ],
} satisfies Record<string, (draw: Draw) => Fault[]>;

function onBooking({ random, kinds }: Draw, effect: Effect): Fault[] {
  return faultsOn(kinds, random.between(0, kinds.length - 1), effect);
}

/** A fare is either held or bought outright, so one of a flight's two faults is met. */
function faultsOn(kinds: Kind[], part: number, effect: Effect): Fault[] {
  const kind = kinds[part] ?? "flight";
  const skip = part - kinds.indexOf(kind);
  const ops =
    kind === "flight" ? (["flight.hold", "flight.book"] as const) : ([`${kind}.book`] as const);
  return ops.map((on) => ({ on, skip, ...effect }));
}
