import type { CaseOutcome } from "@/lib/cases/case";

export const OUTCOMES: Record<CaseOutcome, string> = {
  resolved: "Resolved",
  handed_back: "Handed back",
  withdrawn: "Withdrawn by the traveler",
  settled: "Settled by itself",
};
