import { readableTargets } from "@/lib/booking/decide/repairing";
import {
  type Attempt,
  hasWriteOff,
  itemAt,
  readingOf,
  type Target,
  type Trip,
} from "@/lib/booking/trip/trip";
import { SUPPLIER_NAMES } from "@/lib/replies/vocabulary";
import { type ActResult, done } from "./case-context";

const ENDINGS: Partial<Record<Trip["status"], string>> = {
  rolled_back: "The trip is wholly undone, and the traveler has been told.",
  cancelled: "The trip is cancelled, and the traveler has been told.",
  confirmed: "What is booked now stands, and the traveler has been told.",
};

const CLOSED_AT_LOSS = "The trip is closed with a write-off, and the traveler has been told.";

/** What an operation on a booking came to, for the agent who asked for it. */
export function reportOn(before: Trip, after: Trip): ActResult {
  const ending = before.status !== after.status && ENDINGS[after.status];
  if (ending) return done(hasWriteOff(after) ? CLOSED_AT_LOSS : ending);
  const writes = after.attempts.slice(before.attempts.length);
  const silent = readableTargets(after).filter((target) => readingOf(after, target).misses);
  const setbacks = new Set([
    ...writes.flatMap((attempt) => setbackOf(after, attempt) ?? []),
    ...silent.map(
      (target) => `${supplierOf(after, target)} did not answer when asked for its record.`,
    ),
  ]);
  if (setbacks.size > 0) return done([...setbacks].join(" "), false);
  const isOpen = after.status === "needs_agent";
  return done(`The records are up to date.${isOpen ? " The trip is not settled yet." : ""}`);
}

function setbackOf(trip: Trip, { op, target, outcome }: Attempt): string | undefined {
  if (outcome?.kind === "accepted") return undefined;
  const verb = outcome?.kind === "rejected" ? "refused" : "gave no clear answer to";
  const why = outcome?.why ? ` (${outcome.why.replaceAll("_", " ")})` : "";
  return `${supplierOf(trip, target)} ${verb} the ${op}${why}.`;
}

function supplierOf(trip: Trip, target: Target): string {
  return target === "payment" ? "Stripe" : SUPPLIER_NAMES[itemAt(trip, target).offer.supplier];
}
