import {
  HOLD_REJECTED,
  LOST_REPLY,
  PENDING,
  PRICE_RISE,
  RATE_EXPIRES,
  UC_INSIDE_200,
} from "./booking";
import type { Scenario } from "./scenario";
import {
  HAPPY_PATH,
  INVENTED_HOTEL,
  OUT_OF_POLICY,
  SEARCH_STORM,
  SUPPLIER_OUTAGE,
  TAX_TRAP,
} from "./shopping";
import { FLIGHT_CANCELLED, FRUSTRATED_TRAVELER, VOID_FAILS } from "./stepping-in";

export const CHAPTERS: { title: string; scenarios: Scenario[] }[] = [
  {
    title: "Finding a trip",
    scenarios: [HAPPY_PATH, INVENTED_HOTEL, OUT_OF_POLICY, TAX_TRAP, SEARCH_STORM, SUPPLIER_OUTAGE],
  },
  {
    title: "With money in play",
    scenarios: [RATE_EXPIRES, HOLD_REJECTED, UC_INSIDE_200, PENDING, LOST_REPLY, PRICE_RISE],
  },
  {
    title: "When someone must step in",
    scenarios: [VOID_FAILS, FLIGHT_CANCELLED, FRUSTRATED_TRAVELER],
  },
];

/** For a visitor with two minutes: one to watch, and one to compare. */
export const SHOWPIECES = { toPlay: RATE_EXPIRES, toCompare: LOST_REPLY };

export const SCENARIOS = CHAPTERS.flatMap(({ scenarios }) => scenarios);

export function scenarioNamed(id: string): Scenario | undefined {
  return SCENARIOS.find((scenario) => scenario.id === id);
}
