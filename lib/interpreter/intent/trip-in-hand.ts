import { stated } from "@/lib/commands/planning";
import type { Span } from "@/lib/travel/itinerary";
import { homewardLegOf, partsByKind, spanOf } from "@/lib/travel/itinerary";
import type { Kind } from "@/lib/travel/offer";
import type { Part, PartOf, Plan } from "@/lib/travel/plan";
import { partsOfKind } from "@/lib/travel/plan";
import type { ReadingContext } from "./context";

// The plan as a message sees it. Words that name no part are about these.

export type End = "start" | "end";

/** The kind of part whose place and dates the others follow. */
export function leadKindOf(plan: Plan): Kind {
  return partsByKind(plan)[0]?.kind ?? "flight";
}

/** A ticket ends only if its last leg goes home. */
export function datesOfPart(plan: Plan, part: Part): Span {
  if (part.kind !== "flight") return spanOf(plan, part);
  return { start: part.legs[0]?.date, end: homewardLegOf(part)?.date };
}

/** From the start of the first part of a kind to the end of the last. */
export function datesOf(plan: Plan, kind: Kind): Span {
  const spans = partsOfKind(plan, kind).map((part) => datesOfPart(plan, part));
  return { start: spans[0]?.start, end: spans.at(-1)?.end };
}

/** The part whose chip is being edited, or else every part of the kind. */
export function partsInFocus<K extends Kind>(
  { plan, focus }: Pick<ReadingContext, "plan" | "focus">,
  kind: K,
): PartOf<K>[] {
  const parts = partsOfKind(plan, kind);
  const focused = parts.filter(({ id }) => id === focus?.partId);
  return focused.length > 0 ? focused : parts;
}

/** The part that was asked about, or else the one at that end of the trip. */
export function partInQuestion<K extends Kind>(
  context: Pick<ReadingContext, "plan" | "focus" | "asked">,
  kind: K,
  end: End = "start",
): PartOf<K> | undefined {
  const parts = partsInFocus(context, kind);
  const asked = parts.find(({ id }) => context.asked.some(({ partId }) => partId === id));
  return asked ?? parts.at(end === "start" ? 0 : -1);
}

type WishesInHand = Omit<Plan, "parts"> & { [K in Kind]?: PartOf<K> };

/** One part of each kind, with the wishes of all the parts of that kind. */
export function wishesInHand(context: ReadingContext): WishesInHand {
  const merged = <K extends Kind>(kind: K): PartOf<K> | undefined => {
    const [first, ...rest] = partsInFocus(context, kind);
    return first && Object.assign({ ...first }, ...rest.map(stated), stated(first));
  };
  const { party, budget } = context.plan;
  return { party, budget, flight: merged("flight"), hotel: merged("hotel"), car: merged("car") };
}
