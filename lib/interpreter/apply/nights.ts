import type { Wishes } from "@/lib/commands/plan-commands";
import { refTo } from "@/lib/commands/plan-commands";
import type { Span, Stay } from "@/lib/travel/itinerary";
import { firstNightOf, isSameCity, staysOf, visitsOf } from "@/lib/travel/itinerary";
import type { Place } from "@/lib/travel/place";
import type { Plan } from "@/lib/travel/plan";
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

/** The wishes that carry over to the second half of a stay that is cut in two. */
function copyOf({ part, place }: Stay): Wishes {
  const { rooms, stars, maxNightly, amenities, freeCancellation } = part;
  return { rooms, stars, maxNightly, amenities, freeCancellation, place: place && refTo(place) };
}

/** Takes these nights from the `others` that have them. One with none left goes. */
export function vacate(draft: Draft, others: Stay[], { start, end }: Span): void {
  if (!start || !end) return;
  for (const stay of others) {
    const { part, checkIn, checkOut = end } = stay;
    if (!checkIn || checkIn >= end || checkOut <= start) continue;
    if (checkIn < start) setNights(draft, part.id, { end: start });
    if (checkIn >= start && checkOut <= end) edit(draft, { type: "remove_part", partId: part.id });
    else if (checkIn >= start) setNights(draft, part.id, { start: end, end: checkOut });
    else if (checkOut > end)
      addPart(draft, { kind: "hotel", wishes: { ...copyOf(stay), checkIn: end, checkOut } });
  }
}

/**
 * Moves a stay's check-out. The next stay begins then, and keeps its length as far as the flight
 * after it allows. A flight moves only where it must, or where it left on the old check-out day.
 */
export function endStayOn(draft: Draft, id: string, end: Day, mayMoveLeg: boolean): void {
  const stays = staysOf(draft.plan);
  const stay = stayById(draft, id);
  const next = stays
    .slice(stays.findIndex(({ part }) => part.id === id) + 1)
    .find(({ visit }) => visit?.arrival.index === stay?.visit?.arrival.index);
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
