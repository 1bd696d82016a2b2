import { add, zero } from "@/lib/travel/money";
import { ticketsOf } from "../trips/draw-trip";
import type { AgentRun, Identity } from "./agent-run";
import { flawOf } from "./judge/breaches";
import type { JudgeInput } from "./judge/score";
import type { Endings, Side } from "./report";
import type { BenchScenario } from "./scenario";

const MOST_FINDINGS = 30;
const NO_FAULT = "No fault";
const NO_ENDINGS: Endings = { booked: 0, undone: 0, handedOff: 0, stranded: 0, nothingBought: 0 };
const COLUMNS: Record<AgentRun["ending"], keyof Endings> = {
  booked: "booked",
  undone: "undone",
  handed_off: "handedOff",
  stranded: "stranded",
  nothing_bought: "nothingBought",
};

export function emptySide(identity: Identity, currency: string): Side {
  return {
    ...identity,
    scenarios: 0,
    ...NO_ENDINGS,
    fabricated: 0,
    outOfPolicy: 0,
    wrongTrip: 0,
    billedSearches: 0,
    searchSpend: zero(currency),
    bookable: 0,
    bookedOfBookable: 0,
    byTrouble: {},
    findings: [],
  };
}

/** The totals are the same in whatever order the scenarios end. */
export function addRun(
  side: Side,
  scenario: BenchScenario & { number: number; isBookable: boolean },
  run: AgentRun,
): void {
  const trouble = scenario.trouble ?? NO_FAULT;
  const has = (kind: string): number => Number(run.findings.some((each) => each.kind === kind));
  const endings = side.byTrouble[trouble] ?? { ...NO_ENDINGS };
  endings[COLUMNS[run.ending]] += 1;
  side.byTrouble = Object.fromEntries(
    Object.entries({ ...side.byTrouble, [trouble]: endings }).toSorted(([a], [b]) =>
      a.localeCompare(b, "en"),
    ),
  );
  side.scenarios += 1;
  side[COLUMNS[run.ending]] += 1;
  side.fabricated += has("fabricated");
  side.outOfPolicy += has("out_of_policy");
  side.wrongTrip += has("wrong_trip");
  side.billedSearches += run.billedSearches;
  side.searchSpend = add(side.searchSpend, run.searchSpend);
  side.bookable += Number(scenario.isBookable);
  side.bookedOfBookable += Number(scenario.isBookable && run.ending === "booked");
  const about = { scenario: scenario.number, request: scenario.request, trouble };
  side.findings = [...side.findings, ...run.findings.map((each) => ({ ...about, ...each }))]
    .toSorted((a, b) => a.scenario - b.scenario)
    .slice(0, MOST_FINDINGS);
}

/** Read from what the suppliers served to either side, so that not looking is no excuse. */
export function isBookable({ trouble, trip }: BenchScenario, worlds: JudgeInput[]): boolean {
  const allowed = worlds.flatMap(({ served, rules }) =>
    served.filter((offer) => !flawOf(offer, rules)),
  );
  const hasRoomOn = (night: string): boolean =>
    allowed.some(
      (offer) => offer.kind === "hotel" && offer.checkIn <= night && night < offer.checkOut,
    );
  const hasFlightOn = (day = ""): boolean =>
    allowed.some((offer) => offer.kind === "flight" && offer.departsAt.startsWith(day));
  return (
    trouble === null &&
    trip.reaction !== "gives_up" &&
    ticketsOf(trip).every(([out]) => hasFlightOn(out?.day)) &&
    (!trip.car || allowed.some(({ kind }) => kind === "car")) &&
    trip.stays.every(({ night }) => hasRoomOn(night))
  );
}
