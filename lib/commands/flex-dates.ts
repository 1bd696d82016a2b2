import type { FlexibleDays, Nights, TravelDays } from "@/lib/travel/flexible-days";
import { choicesOf, daysOfLegs, isSameDays } from "@/lib/travel/flexible-days";
import { legsOf, staysOf } from "@/lib/travel/itinerary";
import type { FlightPart, Plan } from "@/lib/travel/plan";
import { findPart, withPart } from "@/lib/travel/plan";
import type { Day } from "@/lib/travel/time";
import { addDays, daysBetween, weekdayOf } from "@/lib/travel/time";
import { withLegs } from "./edit-legs";
import type { DayRange, FlexDates } from "./flex-command";
import { shiftedFlight, shiftedTrip } from "./shift-dates";

// From what a command says of flexible days to the days themselves, and onto one choice of them.

/** Airlines open their sales this far ahead, less the days by which a date window may overshoot. */
const DAYS_ON_SALE = 358;
/** For a return trip of which nothing gives the length. */
const ASSUMED_NIGHTS = 7;

/** Undefined where no day that is on sale fits. */
export function flexibleDaysOf(
  { depart, giveOrTake = 0, return: back, nights: stated }: FlexDates,
  flight: FlightPart,
  today: Day,
): FlexibleDays | undefined {
  const onSale = Array.from({ length: DAYS_ON_SALE }, (_, ahead) => addDays(today, ahead));
  const { departDate, returnDate } = daysOfLegs(flight.legs);
  const around = departDate && {
    first: addDays(departDate, -giveOrTake),
    last: addDays(departDate, giveOrTake),
  };
  const departDays = onSale.filter(isAmong(depart ?? (around ? [around] : [])));
  if (!back && !stated && flight.legs.length === 1)
    return departDays.length > 0 ? { departDays } : undefined;

  const length = departDate && returnDate ? daysBetween(departDate, returnDate) : ASSUMED_NIGHTS;
  const nights: Nights | undefined = stated ?? (back ? undefined : { least: length, most: length });
  const returnDays = back ? onSale.filter(isAmong(back)) : onSale;
  const choices = choicesOf({ departDays, returnDays, nights });
  if (choices.length === 0) return undefined;
  const used = (end: keyof TravelDays): Day[] =>
    [...new Set(choices.flatMap((choice) => choice[end] ?? []))].sort();
  return { departDays: used("departDate"), returnDays: used("returnDate"), nights };
}

function isAmong(ranges: DayRange[]): (day: Day) => boolean {
  return (day) =>
    ranges.some(
      ({ first, last, weekdays }) =>
        day >= first && day <= last && (weekdays?.includes(weekdayOf(day)) ?? true),
    );
}

/** A day that is named outranks the hunt for the cheapest, and a flight's shape its days. */
export function withFlexibleDaysInStep(before: Plan, after: Plan): Plan {
  const parts = after.parts.map((part) => {
    const was = findPart(before, part.id);
    if (part.kind !== "flight" || was?.kind !== "flight" || !part.flexibleDays) return part;
    const { departDays, seeksLowest } = part.flexibleDays;
    if (part.legs.length !== was.legs.length) {
      const isOneWay = part.legs.length === 1;
      return { ...part, flexibleDays: isOneWay ? { departDays, seeksLowest } : undefined };
    }
    if (isSameDays(daysOfLegs(was.legs), daysOfLegs(part.legs))) return part;
    return { ...part, flexibleDays: { ...part.flexibleDays, seeksLowest: undefined } };
  });
  return { ...after, parts };
}

/** The plan with its flight on those days. Stays and cars follow it. */
export function onDays(plan: Plan, partId: string, { departDate, returnDate }: TravelDays): Plan {
  const flightIn = (it: Plan): FlightPart | undefined => {
    const part = findPart(it, partId);
    return part?.kind === "flight" ? part : undefined;
  };
  const moveBy = (it: Plan, leg: number, date: Day | undefined): Plan => {
    const flight = flightIn(it);
    const was = flight?.legs[leg];
    if (!flight || !was || !date || was.date === date) return it;
    if (!was.date) return withLegs(it, flight, flight.legs.with(leg, { ...was, date }));
    const days = daysBetween(was.date, date);
    if (leg > 0) return shiftedFlight(untilTheReturn(it, was.date), flight, days, "end");
    const isWholeTrip = legsOf(it).length === flight.legs.length;
    return isWholeTrip ? shiftedTrip(it, days) : shiftedFlight(it, flight, days);
  };
  return moveBy(moveBy(plan, 0, departDate), 1, returnDate);
}

/** A stay that was counted in nights up to the flight home goes on ending with that flight. */
function untilTheReturn(plan: Plan, returnDate: Day): Plan {
  const last = staysOf(plan).find(({ part, checkOut }) => part.nights && checkOut === returnDate);
  return last ? withPart(plan, { ...last.part, nights: undefined }) : plan;
}
