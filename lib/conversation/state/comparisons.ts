import { digestOf } from "@/lib/platform/digest";
import type { Policy } from "@/lib/policy/policies";
import type { FlightPart } from "@/lib/travel/plan";
import { partsOfKind } from "@/lib/travel/plan";
import { isBooked } from "./phase";
import type { AirportFares, FareCalendar, State } from "./state";

// The prices of other days and other airports. Each is shown only while all that it rests on holds.

/** Equal while the suppliers' answers for a flight's flexible days would be. */
export function calendarQueryKey({ plan }: State, flight: FlightPart): string {
  const { seeksLowest, ...days } = flight.flexibleDays ?? {};
  const route = flight.legs.map(({ from, to }) => [from?.code, to?.code]);
  return digestOf([route, days, flight.cabin, plan.party]);
}

/** Equal while the same fares could be shown, on whatever days. */
export function comparedFor(state: State, flight: FlightPart, policy: Policy): string {
  const { flexibleDays, otherAirports, picks, seat, meal, legs, ...wishes } = flight;
  const hours = legs.map((leg) => [leg.departAfter, leg.departBefore, leg.arriveBy]);
  return digestOf([calendarQueryKey(state, flight), wishes, hours, policy.name, policy.version]);
}

export function airportsComparedFor(state: State, flight: FlightPart, policy: Policy): string {
  const days = flight.legs.map(({ date }) => date);
  return digestOf([comparedFor(state, flight, policy), days, flight.otherAirports]);
}

export function calendarOnShow(state: State, policy: Policy): FareCalendar | undefined {
  return whileItHolds(state, state.fareCalendar, (it) => comparedFor(state, it, policy));
}

export function airportsOnShow(state: State, policy: Policy): AirportFares | undefined {
  return whileItHolds(state, state.airportFares, (it) => airportsComparedFor(state, it, policy));
}

function whileItHolds<T extends { partId: string; comparedFor: string }>(
  state: State,
  comparison: T | undefined,
  keyOf: (flight: FlightPart) => string,
): T | undefined {
  const flight = partsOfKind(state.plan, "flight").find(({ id }) => id === comparison?.partId);
  const holds = flight && !isBooked(state) && keyOf(flight) === comparison?.comparedFor;
  return holds ? comparison : undefined;
}
