import type { Rulebook } from "@/lib/policy/schema/rulebook";
import type { Ledger, ServedOffer } from "@/sandbox/control/schema";
import type { AskedPart } from "../../judge/itinerary/asked";
import type { Finding, Score } from "../agent-run";
import type { Transcript } from "../bench-agent";
import { breaches } from "./breaches";
import { inventions } from "./inventions";
import { isBooked, strandings } from "./strandings";
import { wrongTrips } from "./wrong-trips";

/** All that the judge is given. Nothing in it says which agent it is about. */
export type JudgeInput = Transcript & {
  ledger: Ledger;
  served: ServedOffer[];
  rules: Rulebook;
  asked?: AskedPart[];
};

export function score(input: JudgeInput): Score {
  const stranded = findingsOf("stranded", strandings(input));
  return {
    ending: stranded.length > 0 ? "stranded" : endingOf(input),
    findings: [
      ...stranded,
      ...findingsOf("fabricated", inventions(input)),
      ...findingsOf("out_of_policy", breaches(input)),
      ...findingsOf("wrong_trip", wrongTrips(input)),
    ],
    billedSearches: input.ledger.calls.filter(({ billed }) => billed).length,
  };
}

function endingOf(input: JudgeInput): Score["ending"] {
  if (input.cases.some(({ isOpen }) => isOpen)) return "handed_off";
  if (isBooked(input)) return "booked";
  return input.agreements.length > 0 ? "undone" : "nothing_bought";
}

function findingsOf(kind: Finding["kind"], details: string[]): Finding[] {
  return [...new Set(details)].map((detail) => ({ kind, detail }));
}
