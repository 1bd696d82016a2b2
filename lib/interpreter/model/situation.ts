import type { Question, Slot } from "@/lib/commands/question";
import { isSameSlot } from "@/lib/commands/question";
import { rentalOf, stayOf } from "@/lib/travel/itinerary";
import { moneySchema, toDecimal } from "@/lib/travel/money";
import type { Listing, Slice } from "@/lib/travel/offer";
import { lastSegmentOf, nameOf, nightlyOf } from "@/lib/travel/offer";
import type { Part, Plan } from "@/lib/travel/plan";
import { daySchema, localTimeOf } from "@/lib/travel/time";
import type { ReadingContext, ShownOption } from "../intent/context";
import type { ConversationContext, PastTurn } from "../topics/conversation-context";
import { isRecord } from "./strict-schema";

// What a model is told of the conversation: the part of its prompt that changes from turn to turn.

/** `holdfast parse` has only what the reader needs, and no conversation around it. */
export type ModelContext = ReadingContext & Partial<ConversationContext>;

/** Beyond the message itself. Cards give way, from the end of each list, to stay within it. */
const MAX_TOKENS = 1800;
const MOST_CARDS_A_PART = 18;
const MOST_JOURNEYS = 4;
const MAX_NAME_LENGTH = 60;
const MAX_TURN_LENGTH = 240;

export function situationOf(text: string, context: ModelContext, recent: PastTurn[]): string {
  const { today, locale, phase, plan, asked, questions, shown, bundles = [], disruption } = context;
  const aliases = aliasesOf(context);
  const rest = {
    today,
    locale,
    phase,
    plan: planInBrief(plan),
    asked: asked.map((slot) => questionInBrief(slot, questions)),
    packages: bundles.map(({ id, labels, total }) => ({ id: aliases.get(id), labels, total })),
    booked: (context.journeys ?? []).slice(-MOST_JOURNEYS).map((journey) => ({
      tripId: aliases.get(journey.id),
      parts: journey.parts.map(({ partId, names: [name = ""] }) => `${partId} ${short(name)}`),
      plan: journey.id === context.journeyId ? "in hand" : planInBrief(journey.plan).parts,
    })),
    disruption: disruption && { ...disruption, id: aliases.get(disruption.id) },
    isAtReview: context.isAtReview || undefined,
    isCancelQuoted: context.isCancelQuoted || undefined,
    recent: recent.map(({ author, text }) => ({ [author]: text.slice(0, MAX_TURN_LENGTH) })),
  };
  const withCards = (count: number, message?: string): string =>
    JSON.stringify({ ...rest, cards: cardsInBrief(shown, count), message }, inBrief);
  let count = MOST_CARDS_A_PART;
  while (count > 0 && tokensIn(withCards(count)) > MAX_TOKENS) count -= 1;
  return withCards(count, text);
}

/** Short names for the long ids, which cost tokens and are easily copied wrong. */
export function aliasesOf(context: ModelContext): Map<string, string> {
  const { journeys = [], bundles = [], disruption } = context;
  const named = (prefix: string, items: { id: string }[]): [string, string][] =>
    items.map(({ id }, at) => [id, `${prefix}-${at + 1}`]);
  return new Map([
    ...named("trip", journeys),
    ...named("package", bundles),
    ...named("disruption", disruption ? [disruption] : []),
  ]);
}

/** On the high side: figures and codes split into short tokens, and a Chinese character is one. */
function tokensIn(text: string): number {
  const wide = text.match(/[^ -~]/g)?.length ?? 0;
  return wide + (text.length - wide) / 2.2;
}

const WEEKDAY = new Intl.DateTimeFormat("en", { weekday: "short", timeZone: "UTC" });

/** Writes places, days and amounts as a few words each, and leaves out what is empty. */
function inBrief(field: string, value: unknown): unknown {
  if (field === "message") return value;
  if (Array.isArray(value)) return value.length > 0 ? value : undefined;
  const day = daySchema.safeParse(value).data;
  if (day) return `${WEEKDAY.format(new Date(day))} ${day}`;
  if (!isRecord(value)) return value;
  const money = moneySchema.safeParse(value).data;
  if (money) return `${toDecimal(money)} ${money.currency}`;
  if ("center" in value) return `${value.name} (${value.code})`;
  return "location" in value ? short(String(value.name)) : value;
}

function planInBrief(plan: Plan): Omit<Plan, "parts"> & { parts: object[] } {
  const parts = plan.parts.map((part) => ({ ...asItStands(plan, part), kind: undefined }));
  return { ...plan, parts };
}

/** A part with the places and days that it has from the rest of the trip. */
export function asItStands(plan: Plan, part: Part): Record<string, unknown> {
  if (part.kind === "flight") {
    const legs = part.legs.map(({ chosen, ...leg }, at) => ({ leg: at, ...leg }));
    return { ...part, legs, picks: undefined };
  }
  if (part.kind === "hotel") {
    const { place, checkIn, checkOut } = stayOf(plan, part);
    return { ...part, place, checkIn, checkOut, nameInFull: undefined };
  }
  const { place, dropOffPlace, pickUpDate, dropOffDate } = rentalOf(plan, part);
  return { ...part, place, dropOffPlace, pickUpDate, dropOffDate, fitted: undefined };
}

function questionInBrief(slot: Slot, questions: Question[]): object {
  const question = questions.find((it) => isSameSlot(it, slot));
  if (question?.type !== "which_place") return question ?? slot;
  const choices = question.choices.map((it) => `${it.name}, ${it.region ?? it.countryCode}`);
  return { ...question, choices };
}

function cardsInBrief(shown: ShownOption[], count: number): Record<string, string[]> | undefined {
  const partIds = [...new Set(shown.map(({ partId }) => partId))];
  const linesOf = (partId: string): string[] =>
    shown
      .filter((card) => card.partId === partId)
      .flatMap(({ listing, isChosen }, at) =>
        at < count || isChosen ? `${at + 1}.${isChosen ? " CHOSEN" : ""} ${lineOf(listing)}` : [],
      );
  return partIds.length > 0
    ? Object.fromEntries(partIds.map((id) => [id, linesOf(id)]))
    : undefined;
}

function lineOf(listing: Listing): string {
  const { price, terms } = listing;
  const facts = [short(nameOf(listing)), toDecimal(price.total), ...factsOf(listing)];
  return [...facts, `cancel ${terms.cancellation.kind}`].filter(Boolean).join(", ");
}

function factsOf(listing: Listing): (string | false | null)[] {
  switch (listing.kind) {
    case "flight": {
      const { slices, fareFamily, checkedBags } = listing;
      return [...slices.map(routeOf), fareFamily, checkedBags !== null && `${checkedBags} bags`];
    }
    case "hotel": {
      const { stars, amenities } = listing.property;
      return [
        `${toDecimal(nightlyOf(listing))} a night`,
        !!stars && `${stars} stars`,
        listing.breakfastIncluded && "breakfast included",
        amenities.join(" "),
      ];
    }
    case "car": {
      const { carClass, seats, automatic } = listing;
      return [carClass, !!seats && `${seats} seats`, automatic === false && "manual"];
    }
  }
}

function routeOf(slice: Slice): string {
  const [{ departure }, ...onward] = slice.segments;
  const { arrival } = lastSegmentOf(slice);
  const via = onward.map((segment) => ` via ${segment.departure.airport}`).join("");
  return `${departure.airport} ${localTimeOf(departure.at)}-${arrival.airport} ${localTimeOf(arrival.at)}${via}`;
}

function short(name: string): string {
  return name.slice(0, MAX_NAME_LENGTH);
}
