import type { Kind } from "@/lib/travel/offer";
import type { Plan } from "@/lib/travel/plan";
import { firstPart } from "@/lib/travel/plan";
import { addDays, type Day, daysBetween } from "@/lib/travel/time";
import type { Draft } from "../../apply/draft";
import { edit } from "../../apply/draft";
import { applyTripType } from "../../apply/flight";
import { setDate, writeDay } from "../../apply/set-date";
import { intentTo } from "../../intent/intent";
import { datesOf, leadKindOf } from "../../intent/trip-in-hand";
import type { Aspect, Candidate, Claim, Effect, Grounds } from "./aspect";
import { by, given, grounds } from "./aspect";
import type { DayChoice, Days } from "./day-choices";
import { dayChoicesIn } from "./day-choices";
import type { Evidence } from "./evidence";

// The first and last day, chosen as a pair: of the whole trip, or of its stay or its car alone.

type Whose = "trip" | "hotel" | "car";

const LONGEST_TRIP_DAYS = 120;
/** A stay or a car lies no further outside the flights than this. */
const NEAR_DAYS = 2;

function kindOf(plan: Plan, whose: Whose): Kind {
  return whose !== "trip" && firstPart(plan, whose) ? whose : leadKindOf(plan);
}

function daysOf(plan: Plan, whose: Whose, today: Day): Days {
  const { start, end } = datesOf(plan, kindOf(plan, whose));
  const count = (day?: Day): number | undefined => (day ? daysBetween(today, day) : undefined);
  return { start: count(start), end: count(end) };
}

export function setDays(draft: Draft, whose: Whose, { start, end }: Days): void {
  const { today } = draft.context;
  const was = daysOf(draft.plan, whose, today);
  const part = firstPart(draft.plan, whose === "trip" ? leadKindOf(draft.plan) : whose);
  if (!part) return;
  const days = start === undefined || was.start === undefined ? 0 : start - was.start;
  const isShift = days !== 0 && was.end !== undefined && end === was.end + days;
  if (isShift) edit(draft, { type: "shift", days, partId: whose === "trip" ? undefined : part.id });
  else if (start !== undefined && start !== was.start)
    setDate(draft, part, "start", { kind: "day", day: addDays(today, start) });
  if (end === undefined)
    applyTripType(draft, {
      ...intentTo(),
      tripType: was.end !== undefined ? "one_way" : undefined,
    });
  else if (end !== daysOf(draft.plan, whose, today).end)
    writeDay(draft, firstPart(draft.plan, part.kind) ?? part, "end", addDays(today, end));
}

function claim(whose: Whose, days: Days): Claim {
  return {
    key: `${whose} ${days.start} ${days.end}`,
    edit: (draft) => setDays(draft, whose, days),
  };
}

function isSame(a: Days, b: Days): boolean {
  return a.start === b.start && a.end === b.end;
}

function ownDaysOf(plan: Plan, whose: Whose): string {
  const [hotel, car] = [firstPart(plan, "hotel"), firstPart(plan, "car")];
  const own = {
    trip: [],
    hotel: [hotel?.checkIn, hotel?.checkOut, hotel?.nights],
    car: [car?.pickUpDate, car?.dropOffDate],
  };
  return own[whose].join("");
}

function claimOf({ before, after, context: { today } }: Effect): Claim | undefined {
  const [was, trip] = [daysOf(before, "trip", today), daysOf(after, "trip", today)];
  const claims = (["trip", "hotel", "car"] as const).flatMap((whose) => {
    if (whose === "trip")
      return isSame(was, trip) || after.parts.length === 0 ? [] : claim(whose, trip);
    const own = daysOf(after, whose, today);

    if (whose === leadKindOf(after)) return [];
    const isApart = own.start !== trip.start || (own.end !== trip.end && trip.end === was.end);
    return isApart && ownDaysOf(before, whose) !== ownDaysOf(after, whose) ? claim(whose, own) : [];
  });
  const key = claims.map((it) => it.key).join();
  return key ? { key, edit: (draft) => claims.map((it) => it.edit?.(draft)) } : undefined;
}

/** One length, said or not, moves one end, the whole trip, or both ends outward. */
function goTogether(start: DayChoice, end: DayChoice): boolean {
  if (start.sort === "length") return end.sort === "kept";
  if (start.length === undefined || end.length === undefined || start.at !== end.at) return true;
  return start.length === end.length && start.sort === "earlier" && end.sort === "later";
}

function pairGrounds(start: DayChoice, end: DayChoice, was: Days, mentionCount: number): Grounds {
  const nights = (end.day ?? Number.NaN) - (start.day ?? Number.NaN);
  const isAsLong = nights === (was.end ?? Number.NaN) - (was.start ?? Number.NaN);
  const order = Math.sign((end.at ?? Number.NaN) - (start.at ?? Number.NaN));
  const used = new Set([start.mention, end.mention].filter((it) => it !== undefined)).size;
  const sorts = `${start.sort}, ${end.sort}`;
  return given(
    `days ${start.how}, ${end.how}`,
    `days ${sorts} in order ${order}`,
    `days ${sorts} as long ${isAsLong}`,
    `days ${sorts} nights ${Math.round(Math.log2(nights))} had ${was.end !== undefined}`,
    `days ${sorts} used ${used} of ${Math.min(mentionCount, 4)}`,
  );
}

function candidates(evidence: Evidence): Candidate[] {
  const { whole, context, message } = evidence;
  const { plan, today } = context;
  const trip = daysOf(plan, "trip", today);
  const followers = (["hotel", "car"] as const).filter(
    (kind) =>
      firstPart(plan, "flight") && (firstPart(plan, kind) || message.tags.has(`product:${kind}`)),
  );
  return (["trip", ...followers] as const).flatMap((whose) => {
    const was = daysOf(plan, whose, today);
    const { starts, endsAfter, mentionCount } = dayChoicesIn(evidence, was);
    const ofWhom = by(whole, "days", `days of ${whose}`);
    const mayBeOneWay = whose === "trip" && !!firstPart(plan, "flight");
    return starts.flatMap((start) =>
      endsAfter(start).flatMap((end) => {
        const days = { start: start.day, end: end.day };
        const nights = (days.end ?? Number.NaN) - (days.start ?? Number.NaN);
        const isDropped = days.end === undefined && was.end !== undefined && !mayBeOneWay;
        const isOneMention =
          start.at !== undefined && start.at === end.at && start.mention !== undefined;
        if (isSame(days, was) || isDropped || nights < 0 || nights > LONGEST_TRIP_DAYS) return [];
        if ((isOneMention && nights === 0) || !goTogether(start, end)) return [];
        const isOffTrip =
          (days.start ?? 0) < (trip.start ?? 0) - NEAR_DAYS ||
          (days.end ?? 0) > (trip.end ?? Number.POSITIVE_INFINITY) + NEAR_DAYS;
        if (whose !== "trip" && isOffTrip) return [];
        const change = by(whole, `days ${start.sort}, ${end.sort}`);
        const pair = pairGrounds(start, end, was, mentionCount);
        return { ...claim(whose, days), ...grounds(ofWhom, change, start, end, pair) };
      }),
    );
  });
}

export const days: Aspect = { name: "days", family: "trip", candidates, claimOf };
