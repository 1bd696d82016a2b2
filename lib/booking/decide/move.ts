import type { TripFailure, TripFailureCause } from "../failure";
import type { Target, Trip, TripItem, WriteOp } from "../trip/trip";

/** All that the next move depends on. */
export type DecisionInput = { trip: Trip; now: number; lookupWindowMs: number };

/** Something to tell the traveler, once, while the trip is under way. */
export type Notice =
  | { type: "authentication_needed"; target: "payment"; until: number }
  | { type: "requested"; target: number; until: number }
  | { type: "seat_held"; target: number; until: number }
  | { type: "checking" | "delayed"; target: Target }
  | { type: "undoing" | "cancelling"; target?: undefined };

export type Move =
  | { type: "reprice" }
  | { type: "send"; op: WriteOp; target: Target; refundKey?: string }
  /** Read each by its id, or look it up by our reference where it has none. */
  | { type: "refresh"; targets: Target[] }
  | { type: "tell"; notice: Notice }
  | { type: "fail"; failure: TripFailure }
  /** The notice is given only if the wait is long enough to be noticed. */
  | { type: "wait"; until: number; notice?: Notice }
  | { type: "confirm" }
  /** Nothing more can be undone. What is `stuck` goes to a person. */
  | { type: "conclude"; failure: TripFailure; stuck: Target[] }
  | { type: "close_late_arrival"; position: number; isStuck: boolean }
  /** The suppliers have been dealt with. What is `stuck` goes to a person, and the rest is refunded. */
  | { type: "settle_cancellation"; stuck: number[] }
  | { type: "close_cancellation" }
  | { type: "list_refunds" }
  | { type: "close_refund"; key: string; status: "succeeded" | "failed" | "unknown" }
  | { type: "close_repair" }
  | { type: "rest" };

export function noticeKeyOf({ type, target }: { type: string; target?: Target }): string {
  return `${type}:${target ?? "trip"}`;
}

export function tellOnce({ trip }: DecisionInput, notice: Notice): Move | undefined {
  return trip.told.includes(noticeKeyOf(notice)) ? undefined : { type: "tell", notice };
}

export function fail(cause: TripFailureCause, item?: TripItem): Move {
  return { type: "fail", failure: { cause, position: item?.position } };
}

/** The move if its time has come, and otherwise a wait for that time. */
export function at({ now }: DecisionInput, time: number, move: Move, notice?: Notice): Move {
  return time <= now ? move : { type: "wait", until: time, notice };
}

/** Of several things to do, the first that can be done now, or else the shortest wait. */
export function soonest(moves: Move[]): Move | undefined {
  const waits = moves.filter((move) => move.type === "wait");
  return moves.find((move) => move.type !== "wait") ?? waits.sort((a, b) => a.until - b.until)[0];
}
