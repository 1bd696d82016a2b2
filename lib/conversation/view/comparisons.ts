import type { Policy } from "@/lib/policy/policies";
import type { Formatter } from "@/lib/replies/formatter";
import { airportPhrase } from "@/lib/replies/vocabulary";
import { subtract } from "@/lib/travel/money";
import { firstPart } from "@/lib/travel/plan";
import { switchTo } from "../search/compare-airports";
import { airportsOnShow, calendarOnShow } from "../state/comparisons";
import type { State } from "../state/state";
import type { View } from "./schema";

/** What other days and other airports would cost. */
export function comparisonsOf(
  state: State,
  policy: Policy,
  { write }: Formatter,
): Pick<View, "fareCalendar" | "isCalendarSampled" | "nearbyAirports"> {
  const { fares = [], choiceCount = 0 } = calendarOnShow(state, policy) ?? {};
  const flight = firstPart(state.plan, "flight");
  const { own, fares: elsewhere = [] } = airportsOnShow(state, policy) ?? {};
  const nearbyAirports = elsewhere.flatMap((fare) => {
    const town = flight?.legs[0]?.[fare.end];
    if (!flight || !town) return [];
    return {
      ...fare,
      name: write(airportPhrase(fare.code)),
      town: write(town),
      saving: own && fare.total && subtract(own, fare.total),
      action: switchTo(state.plan, flight, fare),
    };
  });
  return { fareCalendar: fares, isCalendarSampled: fares.length < choiceCount, nearbyAirports };
}
