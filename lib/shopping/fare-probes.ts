import type { TravelDays } from "@/lib/travel/flexible-days";
import type { Day } from "@/lib/travel/time";
import { addDays, daysBetween } from "@/lib/travel/time";

// Pure: which searches to pay for, to learn the most about a traveler's flexible days.

const WEEK_DAYS = 7;
const MOST_SEARCHES = { week: 6, longer: 12 };

/** The choices that one search prices. */
export type Probe = TravelDays[];

/** The billed flight searches that some choices may cost in all, with those for the cards. */
export function searchLimitFor(choices: TravelDays[]): number {
  const widths = spansOf(choices).map(({ first, last }) => daysBetween(first, last) + 1);
  return Math.max(...widths) <= WEEK_DAYS ? MOST_SEARCHES.week : MOST_SEARCHES.longer;
}

/** The first and last day of each leg. */
export function spansOf(choices: TravelDays[]): { first: Day; last: Day }[] {
  return (["departDate", "returnDate"] as const).flatMap((end) => {
    const days = choices.flatMap((choice) => choice[end] ?? []).sort();
    const [first, last] = [days[0], days.at(-1)];
    return first && last ? { first, last } : [];
  });
}

/** At most `limit` searches, each over up to `windowDays` days a leg. Too few are spread evenly. */
export function probesFor(choices: TravelDays[], windowDays: number, limit: number): Probe[] {
  const probes = windowDays > 1 ? windowsOver(choices, windowDays) : choices.map((it) => [it]);
  if (probes.length <= limit) return probes;
  const taken = Array.from({ length: Math.max(0, limit) }, (_, nth) =>
    Math.floor(((nth + 0.5) * probes.length) / limit),
  );
  return probes.filter((_, at) => taken.includes(at));
}

function windowsOver(choices: TravelDays[], windowDays: number): Probe[] {
  const earliest = (some: TravelDays[], end: keyof TravelDays): TravelDays[] => {
    const [first] = some.flatMap((choice) => choice[end] ?? []).sort();
    const last = first && addDays(first, windowDays - 1);
    return last ? some.filter((choice) => (choice[end] ?? last) <= last) : some;
  };
  const probes: Probe[] = [];
  const left = new Set(choices);
  while (left.size > 0) {
    const probe = earliest(earliest([...left], "departDate"), "returnDate");
    for (const choice of probe) left.delete(choice);
    probes.push(probe);
  }
  return probes;
}
