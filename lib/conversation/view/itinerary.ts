import type { Formatter } from "@/lib/replies/formatter";
import { say, type Value } from "@/lib/replies/statement";
import {
  inDateOrder,
  isSameArea,
  partsInTravelOrder,
  placeOfPart,
  rentalOf,
  returnLegOf,
  spanOf,
} from "@/lib/travel/itinerary";
import type { Place } from "@/lib/travel/place";
import type { Part, Plan } from "@/lib/travel/plan";
import { partsOfKind } from "@/lib/travel/plan";
import type { Day } from "@/lib/travel/time";
import { isShownByLeg } from "../state/chips";
import { qualifierOf, routeOfLeg } from "../state/part-names";
import type { ItineraryEntry } from "./schema";

/** An entry, with the places where it finds and leaves the travelers. */
type Stop = Omit<ItineraryEntry, "title" | "qualifier"> & {
  title?: Value;
  qualifier?: Value;
  from?: Place;
  to?: Place;
};

/** The plan in travel order. Between towns that no flight joins, the way is made overland. */
export function itineraryOf(plan: Plan, { write }: Formatter): ItineraryEntry[] {
  const stops = partsInTravelOrder(plan).flatMap((part) => stopsOf(plan, part));
  const [first, ...rest] = stops;
  const entries: Stop[] = [];
  let here: Place | undefined;
  const reach = (to: Place | undefined, start: Day | undefined): void => {
    if (here && to && !isSameArea(here, to))
      entries.push({ kind: "overland", title: routeOfLeg({ from: here, to }), start });
  };
  for (const stop of first ? [first, ...inDateOrder(rest, ({ start }) => start)] : []) {
    reach(stop.from, stop.start);
    entries.push(stop);
    here = stop.to ?? here;
  }
  // A plain return is one entry, at the top, but its flight home must still be reached.
  const [flight, another] = partsOfKind(plan, "flight");
  const back = flight && !another && !isShownByLeg(flight) ? returnLegOf(flight) : undefined;
  reach(back?.from, back?.date);
  return entries.map(({ from, to, title, qualifier, ...entry }) => ({
    ...entry,
    qualifier: qualifier ? write(qualifier) : undefined,
    title: title ? write(title) : undefined,
  }));
}

function stopsOf(plan: Plan, part: Part): Stop[] {
  const qualifier = qualifierOf(plan, part);
  const common = { kind: part.kind, partId: part.id, qualifier, ...spanOf(plan, part) };
  const place = placeOfPart(plan, part);
  if (part.kind === "car") {
    const { dropOffPlace: to } = rentalOf(plan, part);
    const isOneWay = to && !isSameArea(place, to);
    return [{ ...common, title: isOneWay ? routeOfLeg({ from: place, to }) : place }];
  }
  if (part.kind === "hotel") return [{ ...common, title: place, from: place, to: place }];
  const legs = part.legs.map((leg, at) => ({
    ...common,
    leg: at,
    qualifier: {
      each: [...(qualifier ? [qualifier] : []), say("word.legNumber", { number: at + 1 })],
    },
    title: routeOfLeg(leg),
    from: leg.from,
    to: leg.to,
    start: leg.date,
    end: undefined,
  }));
  return isShownByLeg(part)
    ? legs
    : legs.slice(0, 1).map((out) => ({ ...out, ...common, leg: undefined }));
}
