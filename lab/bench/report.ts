import { z } from "zod";
import { moneySchema } from "@/lib/travel/money";
import { findingSchema, identitySchema } from "./agent-run";

// The benchmark's figures, as the command prints them and the page draws them.

const MOST_SCENARIOS = 2_000;
const LAST_SEED = 999_999_999;

const wholeNumber = (least: number, most: number): z.ZodInt => {
  const error = `Expected a whole number from ${least} to ${most}`;
  return z.int({ error }).min(least, error).max(most, error);
};

export const benchPlanSchema = z.object({
  scenarios: wholeNumber(1, MOST_SCENARIOS).default(200),
  seed: wholeNumber(0, LAST_SEED).default(1),
});
export type BenchPlan = z.infer<typeof benchPlanSchema>;

type PlanReading =
  { kind: "ok"; plan: BenchPlan } | { kind: "invalid"; field: keyof BenchPlan; problem: string };

/** A plan as it is typed, in a terminal or a form. "1,000" is a number, and "" is not. */
export function readPlan(typed: Partial<Record<keyof BenchPlan, string>>): PlanReading {
  const numberOf = (text = ""): number => {
    const digits = text.normalize("NFKC").trim();
    return /^\d+(,\d{3})*$/.test(digits) ? Number(digits.replaceAll(",", "")) : Number.NaN;
  };
  const read = benchPlanSchema.safeParse({
    scenarios: numberOf(typed.scenarios),
    seed: numberOf(typed.seed),
  });
  if (read.success) return { kind: "ok", plan: read.data };
  const [issue] = read.error.issues;
  const field = issue?.path[0] === "seed" ? "seed" : "scenarios";
  return { kind: "invalid", field, problem: `${issue?.message}, not "${typed[field]}"` };
}

/** Each scenario has one of these five, so they add up to `scenarios`. */
const endingsSchema = z.object({
  booked: z.int(),
  undone: z.int(),
  handedOff: z.int(),
  stranded: z.int(),
  nothingBought: z.int(),
});
export type Endings = z.infer<typeof endingsSchema>;

const sideSchema = z.object({
  ...identitySchema.shape,
  scenarios: z.int(),
  ...endingsSchema.shape,
  /** Scenarios with at least one such finding. */
  fabricated: z.int(),
  outOfPolicy: z.int(),
  wrongTrip: z.int(),
  billedSearches: z.int(),
  searchSpend: moneySchema,
  /** Scenarios with no fault and a traveler who does not give up, with an allowed offer for each part. */
  bookable: z.int(),
  bookedOfBookable: z.int(),
  byTrouble: z.record(z.string(), endingsSchema),
  /** The first few, by scenario. */
  findings: z.array(
    findingSchema.extend({ scenario: z.int(), request: z.string(), trouble: z.string() }),
  ),
});
export type Side = z.infer<typeof sideSchema>;

export const benchReportSchema = z.object({
  seed: z.int(),
  /** How many were asked for. Each side's `scenarios` says how many have been played. */
  planned: z.int(),
  engine: sideSchema,
  baseline: sideSchema,
  leastSearches: z.int(),
  wallSeconds: z.number(),
  cpuSeconds: z.number(),
  caveats: z.array(z.string()),
});
export type BenchReport = z.infer<typeof benchReportSchema>;

/** One line of a run's stream. */
export const benchEventSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("progress"), report: benchReportSchema }),
  z.object({ type: z.literal("finished"), report: benchReportSchema }),
  z.object({ type: z.literal("failed"), problem: z.string() }),
]);
export type BenchEvent = z.infer<typeof benchEventSchema>;

export const ENDING_LABELS: Record<keyof Endings, string> = {
  booked: "Booked",
  undone: "Cleanly undone",
  handedOff: "Handed off",
  stranded: "Stranded",
  nothingBought: "Nothing to confirm",
};

export function caveatsFor({ isModel }: { isModel: boolean }): string[] {
  return [
    "The scenarios are synthetic and the suppliers are simulated. Half the scenarios have a fault, and one in seven asks for a trip that makes no sense: far more than real bookings do.",
    isModel
      ? "The baseline's figures are of one model with one prompt, and may differ from run to run."
      : "The baseline is a script, not a model. Its figures say nothing of any model.",
  ];
}
