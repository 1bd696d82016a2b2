import { words } from "../support/lists";

const CONFIRMED = new Set(words("HK KK KL SS TK SC"));
const FAILED = new Set(words("UC UN US NO HX"));
const REQUESTED = new Set(words("NN PN HN"));
const WAITLISTED = new Set(words("HL LL UU"));
const PASSIVE = new Set(words("GK YK"));

type Standing = "confirmed" | "failed" | "requested" | "waitlisted" | "passive" | "unknown";

/** What an industry status code means for the seat or room. */
export function standingOf(status: string): Standing {
  if (CONFIRMED.has(status)) return "confirmed";
  if (FAILED.has(status)) return "failed";
  if (REQUESTED.has(status)) return "requested";
  if (WAITLISTED.has(status)) return "waitlisted";
  return PASSIVE.has(status) ? "passive" : "unknown";
}

export const allStand = (statuses: readonly string[], standing: Standing): boolean =>
  statuses.length > 0 && statuses.every((status) => standingOf(status) === standing);
