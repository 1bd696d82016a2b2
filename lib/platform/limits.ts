import type { Redis } from "ioredis";
import {
  type RateLimiterAbstract,
  RateLimiterMemory,
  RateLimiterRedis,
} from "rate-limiter-flexible";
import type { Metered, SafetySettings } from "./safety-settings";

/** Either may be unknown, or spared. */
export type Caller = { visitor?: string; address?: string };

export type Counted = Metered | "passcodes";

export type Allowance = {
  /** Below zero once the caller has gone over. */
  left: number;
  /** Whose limit is the nearer. */
  of: keyof Caller;
  limit: number;
  renewsInSeconds: number;
};

export type Limits = {
  /** Counts these against the caller, and gives what is then left. Zero only looks. */
  spend(what: Counted, caller: Caller, count: number): Promise<Allowance>;
};

const WINDOW_SECONDS = { turns: 60, searches: 3_600, worlds: 3_600, passcodes: 900 };
const PASSCODE_TRIES = 2;
// An office shares one address.
const VISITORS_AN_ADDRESS = 5;
const UNLIMITED: Allowance = { left: Infinity, of: "visitor", limit: Infinity, renewsInSeconds: 0 };

/** Nodes share their counts through Redis. Without it, or while it is away, each keeps its own. */
export function createLimits({ limits }: SafetySettings, redis?: Redis): Limits {
  const perVisitor = { ...limits, passcodes: PASSCODE_TRIES };
  const counters = new Map<Counted, RateLimiterAbstract>();

  function counterOf(what: Counted): RateLimiterAbstract {
    const known = counters.get(what);
    if (known) return known;
    const window = { keyPrefix: `holdfast-${what}`, points: 1, duration: WINDOW_SECONDS[what] };
    const own = new RateLimiterMemory(window);
    const counter = redis
      ? new RateLimiterRedis({ ...window, storeClient: redis, insuranceLimiter: own })
      : own;
    counters.set(what, counter);
    return counter;
  }

  return {
    async spend(what, caller, count) {
      let nearest = UNLIMITED;
      for (const of of ["visitor", "address"] as const) {
        if (!caller[of]) continue;
        const limit = perVisitor[what] * (of === "address" ? VISITORS_AN_ADDRESS : 1);
        // A penalty counts without judging, so one counter serves both limits.
        const counted = await counterOf(what).penalty(`${of}:${caller[of]}`, count);
        const left = limit - counted.consumedPoints;
        const renewsInSeconds = Math.max(1, Math.ceil(counted.msBeforeNext / 1000));
        if (left < nearest.left) nearest = { left, of, limit, renewsInSeconds };
        // One visitor who keeps trying must not use up the address that others share.
        if (left < 0) break;
      }
      return nearest;
    },
  };
}
