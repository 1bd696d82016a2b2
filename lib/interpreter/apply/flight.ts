import type { LegChange } from "@/lib/commands/plan-commands";
import { homewardLegOf, legsOf } from "@/lib/travel/itinerary";
import { askedLegOf } from "../intent/expectations";
import type { Hours, Intent } from "../intent/intent";
import { TIME_BOUNDS } from "../intent/intent";
import { partInQuestion } from "../intent/trip-in-hand";
import type { Draft } from "./draft";
import { changeLeg, contextNow, edit } from "./draft";
import { changeHomeward } from "./set-date";

/** Adds or removes the leg home. */
export function applyTripType(draft: Draft, { tripType }: Intent): void {
  const flight = partInQuestion(contextNow(draft), "flight");
  if (!flight) return;
  if (tripType === "return") changeHomeward(draft, flight.id, {});
  if (tripType === "one_way" && homewardLegOf(flight))
    edit(draft, { type: "remove_leg", partId: flight.id, leg: flight.legs.length - 1 });
}

/** The newer wish wins where the two leave no time to fly. */
export function limitHours(draft: Draft, partId: string, at: number, bounds: Hours): void {
  const leg = legsOf(draft.plan).find((it) => it.partId === partId && it.index === at);
  if (!leg) return;
  const { departAfter = "", departBefore, arriveBy } = { ...leg, ...bounds };
  const isEmpty = [departBefore, arriveBy].some((it) => it !== undefined && it <= departAfter);
  // Other hours mean other flights.
  const change: LegChange = leg.flightNumbers ? { flightNumbers: null } : {};
  for (const bound of TIME_BOUNDS) {
    if (isEmpty || bound in bounds) change[bound] = bounds[bound] ?? null;
  }
  changeLeg(draft, partId, at, change);
}

export function applyTimes(draft: Draft, { times, droppedTimes }: Intent): void {
  const flight = partInQuestion(contextNow(draft), "flight");
  if (!flight) return;
  const { focus } = draft.context;
  const named = {
    both: [...flight.legs.keys()],
    outbound: [askedLegOf(draft.context) ?? 0],
    return: homewardLegOf(flight) ? [flight.legs.length - 1] : [],
  };
  for (const { leg, bound } of droppedTimes) {
    if (flight.legs[leg]) changeLeg(draft, flight.id, leg, { [bound]: null });
  }
  for (const { leg, ...bounds } of times) {
    for (const at of focus?.leg === undefined ? named[leg] : [focus.leg])
      limitHours(draft, flight.id, at, bounds);
  }
}
