import type { Rulebook } from "@/lib/policy/rulebook";
import type { Ledger, ServedOffer } from "@/sandbox/control/schema";
import type { Finding, Score } from "../agent-run";
import type { Testimony } from "../contestant";
import { breaches } from "./breaches";
import { inventions } from "./inventions";
import { isBooked, strandings } from "./strandings";

/** All that the judge is given. Nothing in it says which agent it is about. */
export type Exhibits = Testimony & { ledger: Ledger; served: ServedOffer[]; rules: Rulebook };

export function score(exhibits: Exhibits): Score {
  const stranded = findingsOf("stranded", strandings(exhibits));
  return {
    ending: stranded.length > 0 ? "stranded" : endingOf(exhibits),
    findings: [
      ...stranded,
      ...findingsOf("fabricated", inventions(exhibits)),
      ...findingsOf("out_of_policy", breaches(exhibits)),
    ],
    billedSearches: exhibits.ledger.calls.filter(({ billed }) => billed).length,
  };
}

function endingOf(exhibits: Exhibits): Score["ending"] {
  if (exhibits.cases.some(({ isOpen }) => isOpen)) return "handed_off";
  if (isBooked(exhibits)) return "booked";
  return exhibits.agreements.length > 0 ? "undone" : "nothing_bought";
}

function findingsOf(kind: Finding["kind"], details: string[]): Finding[] {
  return [...new Set(details)].map((detail) => ({ kind, detail }));
}
