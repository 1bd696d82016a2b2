import type { Wishes } from "@/lib/commands/plan-commands";
import { refTo } from "@/lib/commands/plan-commands";
import type { Span, Stay, Visit } from "@/lib/travel/itinerary";
import { firstNightOf, isSameCity, staysOf, visitsOf } from "@/lib/travel/itinerary";
import type { Place } from "@/lib/travel/place";
import type { HotelPart, Plan } from "@/lib/travel/plan";
import { firstPart } from "@/lib/travel/plan";
import type { Day } from "@/lib/travel/time";
import { addDays, daysBetween } from "@/lib/travel/time";
import type { Portion } from "../intent/step";
import { datesOf } from "../intent/trip-in-hand";
import type { Draft } from "./draft";
import { addPart, edit, wish } from "./draft";
import { moveLeg } from "./legs";

// Gives a stay its nights, and keeps the stays around it in step.

export function stayById({ plan }: Draft, id: string | undefined): Stay | undefined {
  return staysOf(plan).find(({ part }) => part.id === id);
}

export function stayInTown(
  { plan }: Draft,
  town: Place | undefined,
  except: string[] = [],
): Stay | undefined {
  return staysOf(plan).find(
    ({ part, place }) => isSameCity(place, town) && !except.includes(part.id),
  );
}

export function stayAfter(stays: Stay[], { part }: Stay): Stay | undefined {
  return stays[stays.findIndex((it) => it.part.id === part.id) + 1];
}

/** On a trip with no flight, every stay is of the same visit. */
export function isSameVisit(a: Visit | undefined, b: Visit | undefined): boolean {
  return a?.arrival.index === b?.arrival.index;
}

export function liesWithin({ checkIn, checkOut }: Stay, { start, end }: Span): boolean {
  return !!checkIn && !!checkOut && !!start && !!end && checkIn >= start && checkOut <= end;
}

/** States only the days that the stay would not have anyway, so that it goes on following. */
export function setNights(draft: Draft, id: string, { start, end }: Span): void {
  if (start && stayById(draft, id)?.checkIn !== start) wish(draft, { id }, { checkIn: start });
  const now = stayById(draft, id);
  if (!end || !now || now.checkOut === end) return;
  const isCounted = now.part.nights !== undefined && now.checkIn && end > now.checkIn;
  wish(
    draft,
    { id },
    isCounted && now.checkIn ? { nights: daysBetween(now.checkIn, end) } : { checkOut: end },
  );
}

/** The wishes that can be met in any town. */
export function portableWishes({
  rooms,
  stars,
  maxNightly,
  amenities,
  freeCancellation,
}: HotelPart): Wishes {
  return { rooms, stars, maxNightly, amenities, freeCancellation };
}

/** Takes these nights from the `others` that have them. One with none left goes. */
export function vacate(draft: Draft, others: Stay[], { start, end }: Span): void {
  if (!start || !end) return;
  for (const stay of others) {
    const { part, place, checkIn, checkOut = end } = stay;
    if (!checkIn || checkIn >= end || checkOut <= start) continue;
    if (checkIn < start) setNights(draft, part.id, { end: start });
    if (checkIn >= start && checkOut <= end) edit(draft, { type: "remove_part", partId: part.id });
    else if (checkIn >= start) setNights(draft, part.id, { start: end, end: checkOut });
    else if (checkOut > end)
      addPart(draft, {
        kind: "hotel",
        wishes: { ...portableWishes(part), place: place && refTo(place), checkIn: end, checkOut },
      });
  }
}

/**
 * Moves a stay's check-out. The next stay begins then, and keeps its length as far as the flight
 * after it allows. A flight moves only where it must, or where it left on the old check-out day.
 */
export function endStayOn(draft: Draft, id: string, end: Day, mayMoveLeg: boolean): void {
  const stay = stayById(draft, id);
  const after = stay && stayAfter(staysOf(draft.plan), stay);
  const next = isSameVisit(after?.visit, stay?.visit) ? after : undefined;
  const departure = stay?.visit?.departure;
  const was = stay?.checkOut;
  if (was && next?.checkIn && next.checkOut && (next.checkIn === was || next.checkIn < end)) {
    const kept = addDays(next.checkOut, daysBetween(next.checkIn, end));
    const limit = departure?.date;
    const endsWithLeg = limit && limit > end && (kept > limit || next.checkOut === limit);
    const last = endsWithLeg ? limit : kept;
    if (last > next.checkOut) endStayOn(draft, next.part.id, last, mayMoveLeg);
    setNights(draft, id, { end });
    setNights(draft, next.part.id, { start: end, end: last });
    return;
  }
  if (!next && mayMoveLeg && departure?.date && (end > departure.date || was === departure.date))
    moveLeg(draft, departure.index, end);
  setNights(draft, id, { end });
}

/** From the first night of the trip, or of its time in one town, to the morning after the last. */
export function nightsIn(plan: Plan, town?: Place): Span {
  const all = visitsOf(plan);
  const own = all.filter(({ arrival }) => isSameCity(arrival.to, town));
  const visits = own.length > 0 ? own : all;
  const stays = datesOf(plan, firstPart(plan, "hotel") ? "hotel" : "car");
  const start = visits[0] && firstNightOf(visits[0].arrival);
  return { start: start ?? stays.start, end: visits.at(-1)?.departure?.date ?? stays.end };
}

export function portionOf({ start, end }: Span, { end: which, nights }: Portion): Span {
  if (which === "first") return { start, end: start && addDays(start, nights) };
  return { start: which === "last" ? end && addDays(end, -nights) : undefined, end };
}
