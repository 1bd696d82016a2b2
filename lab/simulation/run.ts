import type { EpisodeVerdict } from "../judge/after-sale/judge-episode";
import type { Evidence, Violation } from "../judge/evidence";
import type { Errand } from "./after-sale";
import type { Scenario } from "./scenario";

/** One simulated trip, once it is over. */
export type Run = { seed: number; scenario: Scenario } & (
  | ({ kind: "judged" } & Judged)
  /** The app answered a request with an error, or not at all. */
  | { kind: "broken"; problem: string }
);

export type Judged = {
  verdict: { ending: string; grounds: string[]; violations: Violation[] };
  evidence: Evidence;
  errands: ErrandRun[];
};

/** Something done about the trip after it was booked. */
export type ErrandRun = EpisodeVerdict & { errand: Errand };
