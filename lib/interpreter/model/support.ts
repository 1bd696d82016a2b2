import type { Command, OptionRef } from "@/lib/commands/command";
import { isPlanCommand } from "@/lib/commands/plan-commands";
import type { Attribute, Filter } from "@/lib/travel/attribute";
import { ATTRIBUTES } from "@/lib/travel/attributes/table";
import { isSameArea, legsOf, placesVisited, spanOf } from "@/lib/travel/itinerary";
import { decimalsOf, moneySchema } from "@/lib/travel/money";
import { amenitySchema } from "@/lib/travel/offer";
import { findPlaces } from "@/lib/travel/places/gazetteer";
import type { Plan } from "@/lib/travel/plan";
import { findPart, kindOfPartId } from "@/lib/travel/plan";
import { daySchema, weekdayOf } from "@/lib/travel/time";
import type { DateSpec } from "../grammar/date-spec";
import type { Item } from "../grammar/entities";
import type { Message } from "../roles/message";
import { isNegated } from "../roles/message";
import { is, isUnknown } from "../words/word";
import type { Span } from "./evidence";
import { hasCue, isInQuestion, isStrange, meantItems, overlaps, spanIn } from "./evidence";
import type { Cue } from "./sendable";
import { DROPPING, SENDABLE } from "./sendable";
import { asItStands } from "./situation";
import { isRecord } from "./strict-schema";

// Whether the traveler's words can bear the change that a model rests on them.

/** "inferred" rests on words that only the model can read, or on a sum that it worked out. */
const SUPPORTS = ["none", "inferred", "stated"] as const;
export type Support = (typeof SUPPORTS)[number];

export type Claim = { command: Command; quote: Span };

type Grounds = {
  message: Message;
  plan: Plan;
  /** The items of the quotation, and those of the whole message that could be wishes. */
  quoted: Item[];
  wished: Item[];
  isForeign: boolean;
  /** A new part or leg may take a place or day from the rest of the trip. */
  isAddition: boolean;
};

const LENGTH: Cue[] = ["unit:night", "unit:day", "unit:week", "unit:fortnight", "unit:month"];
const RELATIVE_DAY: Cue[] = [
  ...LENGTH,
  ...(["entity:count", "entity:portion", "weekend", "step", "sameDay", "shift"] as const),
  ...(["putOff", "bringForward", "prefer:earlier", "prefer:later"] as const),
];
const ANY_DAY: Cue[] = [...RELATIVE_DAY, "entity:dates", "ordinal", "number", "month", "weekday"];
const PEOPLE: Cue[] = [
  ...(["unit:adult", "unit:child", "unit:infant", "unit:person", "unit:companion"] as const),
  ...(["entity:count", "entity:ages", "entity:person", "alone", "couple", "twins"] as const),
  ...(["ofUs", "partyOf", "both", "joining", "absent", "lap", "ownSeat", "ownRoom"] as const),
];
const HOURS: Cue[] = ["entity:time", "dayPart", "number", "prefer", "extreme", "timeOfDay"];

const ATTRIBUTE_CUES: Partial<Record<Attribute, Cue[]>> = {
  cancellation: ["freeCancellation", "topic:cancellation", "giveBack", "act:cancel_trip"],
  duration: ["number", "entity:count", "entity:time"],
  layover: ["number", "entity:count", "entity:time", "stopWord"],
  stops: ["nonstop", "stopWord", "unit:stop", "entity:count"],
  flightNumber: ["number"],
  redEye: ["dayPart", "unit:night"],
  cabin: ["cabin"],
  fareFamily: ["noBasic", "freeCancellation"],
  bags: ["topic:bags"],
  stars: ["unit:star", "entity:count"],
  distance: ["number", "entity:count", "near", "center"],
  airportDistance: ["airport"],
  carClass: ["carClass"],
  seats: ["number", "entity:count", "seatWord"],
  vendor: ["entity:shown"],
};

type Rule = (value: unknown, grounds: Grounds) => Support;

/** For what is costly to get wrong: words that we cannot read are not enough. */
const needs =
  (cues: Cue[]): Rule =>
  (_, { wished, isForeign }) =>
    hasCue(wished, cues) ? "stated" : isForeign ? "inferred" : "none";

const hintedBy =
  (...cues: Cue[]): Rule =>
  (_, grounds) =>
    hasCue(grounds.wished, cues) ? "stated" : unread(grounds);

/** For a wish whose values the lexicon knows by name. Naming only other values counts against it. */
const named =
  (family: "cabin" | "amenity" | "seat" | "carClass" | "meal"): Rule =>
  (value, grounds) => {
    if (grounds.wished.some(({ tags }) => tags.has(`${family}:${value}`))) return "stated";
    const isRefused = grounds.message.tags.has(`${family}:${value}`);
    if (
      isRefused ||
      hasCue(
        grounds.wished.filter((it) => grounds.quoted.includes(it)),
        [family],
      )
    ) {
      return "none";
    }
    return grounds.message.tags.has(family) ? "inferred" : unread(grounds);
  };

const RULES: Record<string, Rule> = {
  ...Object.fromEntries(["from", "to", "place", "dropOffPlace"].map((it) => [it, place])),
  ...Object.fromEntries(
    ["date", "checkIn", "checkOut", "pickUpDate", "dropOffDate"].map((it) => [it, day]),
  ),
  ...Object.fromEntries(["maxTotal", "maxNightly", "amount"].map((it) => [it, amount])),
  ...Object.fromEntries(["adults", "childAges", "lapInfants"].map((it) => [it, people])),
  departAfter: hour,
  departBefore: hour,
  arriveBy: hour,
  days: shift,
  nights: needs(ANY_DAY),
  rooms: hintedBy("unit:room", "ownRoom", "entity:count", "each"),
  stars: (value, grounds) =>
    hasCue(grounds.wished, ["unit:star"]) || counted(grounds.wished, /star/)
      ? "stated"
      : hasCue(grounds.quoted, ["product:hotel", "hint:hotel", "prefer:better", "descriptor"])
        ? "inferred"
        : needs([])(value, grounds),
  cabin: named("cabin"),
  amenities: named("amenity"),
  seat: named("seat"),
  carClass: named("carClass"),
  meal: named("meal"),
  airline,
  nonstop: (_, grounds) =>
    hasCue(grounds.message.items, ["nonstop", "stopWord", "stopsAllowed", "unit:stop"])
      ? "stated"
      : unread(grounds),
  maxStops: hintedBy("stopWord", "unit:stop", "entity:count"),
  noBasicFares: hintedBy("noBasic"),
  freeCancellation: hintedBy("freeCancellation", "topic:cancellation"),
  near: hintedBy("entity:landmark", "near", "airport", "center"),
  name: hintedBy("entity:hotelName", "entity:shown", "called", "brand", "lodging"),
  flightNumbers: needs(["number", "entity:airline", "keep", "same"]),
};

export function supportFor(
  { command, quote }: Claim,
  message: Message,
  isForeign: boolean,
): Support {
  const { cues, needsCue } = SENDABLE[command.type] ?? {};
  if (!cues) return "stated";
  const meant = isForeign ? message.items : meantItems(message);
  const quoted = meant.filter((item) => overlaps(item, quote));
  if (quoted.length === 0) return "none";
  const grounds: Grounds = {
    message,
    isForeign,
    plan: message.context.plan,
    quoted,
    wished: message.items.filter((item, at) => meant.includes(item) && !isNegated(message, at)),
    isAddition: command.type.startsWith("add_"),
  };
  const isCued = cues.length === 0 || hasCue(needsCue ? message.items : grounds.quoted, cues);
  return weakest([
    isCued ? "stated" : needsCue && !isForeign ? "none" : unread(grounds),
    ...changedValues(command, grounds.plan).map(([field, value]) =>
      value === null ? lifting(grounds) : (RULES[field]?.(value, grounds) ?? "stated"),
    ),
    command.type === "select" ? choice(command.refs ?? [], quote, grounds) : "stated",
    command.type === "filter" ? condition(command, grounds) : "stated",
    command.type === "remove_part" ? removal(command.partId, grounds) : "stated",
    command.type === "add_part" ? addition(command.kind, grounds) : "stated",
  ]);
}

function weakest(supports: Support[]): Support {
  return SUPPORTS.find((support) => supports.includes(support)) ?? "stated";
}

function unread({ quoted, isForeign }: Grounds): Support {
  const isUnread = (item: Item): boolean =>
    isUnknown(item) || is(item, "descriptor", "wish", "want");
  return isForeign || quoted.some(isUnread) ? "inferred" : "none";
}

/** The values that an edit sets, less those that the plan holds already. */
function changedValues(command: Command, plan: Plan): [field: string, value: unknown][] {
  if (!isPlanCommand(command) || command.type === "clarify" || "attribute" in command) return [];
  const part = "partId" in command ? findPart(plan, command.partId) : undefined;
  const leg = command.type === "update_leg" && part?.kind === "flight" && part.legs[command.leg];
  const held: Record<string, unknown> = {
    adults: 1,
    ...plan.party,
    amount: plan.budget,
    ...(leg || (command.type === "update_part" && part && asItStands(plan, part))),
  };
  const changes = "wishes" in command || "legs" in command ? [command.wishes] : [command];
  const legs = command.type === "add_part" ? (command.legs ?? []) : [];
  return [...changes, ...legs]
    .flatMap((change) => Object.entries(change ?? {}))
    .flatMap(([field, value]): [string, unknown][] => {
      const was = held[field];
      if (!Array.isArray(value)) return isSame(value, was) ? [] : [[field, value]];
      const before: unknown[] = Array.isArray(was) ? was : [];
      const added = value.filter((item) => !before.includes(item));
      const isShorter = value.length < before.length;
      // An age that is not known yet is a child all the same.
      return [...added.map((item) => item ?? 0), ...(isShorter ? [null] : [])].map((it) => [
        field,
        it,
      ]);
    });
}

function isSame(value: unknown, was: unknown): boolean {
  if (typeof value !== "string" || !isRecord(was)) return value === (was ?? null);
  return findPlaces(value)[0]?.code === was.code;
}

function lifting(grounds: Grounds): Support {
  const cues: Cue[] = [...DROPPING, "stopsAllowed", "absent", "alone"];
  return hasCue(grounds.message.items, cues) ? "stated" : unread(grounds);
}

function place(value: unknown, grounds: Grounds): Support {
  const { message, plan, quoted, wished, isAddition, isForeign } = grounds;
  if (typeof value !== "string") {
    const isAsked = message.context.questions.some((question) => "choices" in question);
    return isRecord(value) && "choice" in value && isAsked
      ? "stated"
      : hintedBy("theme")(value, grounds);
  }
  const meant = findPlaces(value);
  const isMeant = ({ entity }: Item): boolean =>
    entity?.type === "place" &&
    findPlaces(entity.text).some((said) => meant.some((it) => isSameArea(it, said)));
  if (wished.some(isMeant)) return "stated";
  const known = [...legsOf(plan).map(({ from }) => from), ...placesVisited(plan)];
  const isOnTheTrip = known.some((it) => isSameArea(it, meant[0]));
  if (isOnTheTrip && isAddition) return "stated";
  if (isForeign) return "inferred";
  if (message.items.some(isMeant)) return "none";
  if (spanIn(message.text, value.split(",")[0] ?? "")) return "stated";
  const isHinted = isOnTheTrip && hasCue(quoted, ["airport", "back", "same", "entity:place"]);
  return holdsName(grounds) || hasCue(quoted, ["entity:landmark"]) || isHinted
    ? "inferred"
    : "none";
}

function day(value: unknown, grounds: Grounds): Support {
  const { message, plan, wished, isAddition, isForeign } = grounds;
  const date = daySchema.safeParse(value).data;
  if (!date) return needs(ANY_DAY)(value, grounds);
  const isSaid = (spec: DateSpec | undefined): boolean => {
    if (!spec) return false;
    if (spec.anchor) return !spec.weekday || spec.weekday === weekdayOf(date);
    if (spec.day && !spec.daysLater) {
      const [, month, dayOfMonth] = date.split("-").map(Number);
      const isSwapped = !!spec.isSwappable && spec.day === month && spec.month === dayOfMonth;
      return isSwapped || (spec.day === dayOfMonth && (spec.month ?? month) === month);
    }
    if (spec.weekday) return spec.weekday === weekdayOf(date);
    return (
      (spec.month ?? Number(date.slice(5, 7))) === Number(date.slice(5, 7)) || !!spec.daysLater
    );
  };
  const dates = wished.flatMap(({ entity }) => (entity?.type === "dates" ? [entity] : []));
  if (dates.some(({ first, last }) => isSaid(first) || isSaid(last))) return "stated";
  if (wished.some((it) => (it.ordinal ?? it.number) === Number(date.slice(8)))) return "stated";
  const days = [
    ...legsOf(plan).map((leg) => leg.date),
    ...plan.parts.flatMap((part) => Object.values(spanOf(plan, part))),
  ];
  if (days.includes(date) && isAddition) return "stated";
  const isWorkedOut =
    hasCue(wished, [...RELATIVE_DAY, "before", "after"]) ||
    (days.includes(date) && hasCue(wished, ["until", "same", "keep"])) ||
    (dates.length > 0 && hasCue(message.items, ["same"]));
  // A holiday or a saying that we do not know, in answer to "when?".
  const isAnswer = message.context.asked.length > 0 && dates.length === 0;
  return isWorkedOut || isForeign ? "inferred" : isAnswer ? unread(grounds) : "none";
}

/** "No mornings" bounds the hour by refusing it. */
function hour(value: unknown, grounds: Grounds): Support {
  return needs(HOURS)(value, { ...grounds, wished: grounds.quoted });
}

/** A named day is more often one leg's than a move of the whole trip. */
function shift(_: unknown, { wished, isForeign }: Grounds): Support {
  const others = wished.filter(({ entity }) => entity?.type !== "count");
  if (counted(wished, /night|day|week|month/) || hasCue(others, RELATIVE_DAY)) return "stated";
  return isForeign || hasCue(others, ANY_DAY) ? "inferred" : "none";
}

function counted(items: Item[], units: RegExp): boolean {
  return items.some(({ entity }) => entity?.type === "count" && units.test(entity.unit));
}

/** A word that may be a name that we do not know: a nickname, an airport or an airline. */
function holdsName({ quoted, message }: Grounds): boolean {
  const isCapitalized = ({ start }: Item): boolean =>
    start > 0 && /^\p{Lu}\p{Ll}/u.test(message.text.slice(start));
  return quoted.some((item) => isStrange(item) || (isUnknown(item) && isCapitalized(item)));
}

function amount(value: unknown, { wished, isForeign }: Grounds): Support {
  const { minor = 0, currency = "USD" } = moneySchema.safeParse(value).data ?? {};
  const limit = minor / 10 ** decimalsOf(currency);
  const said = wished.flatMap(({ entity, number }) =>
    entity?.type === "money" ? entity.amount : (number ?? []),
  );
  if (said.includes(limit)) return "stated";
  // A price for each person or night, times their number, or a figure that we cannot read.
  const isWorkedOut = said.some((each) => each > 9 && limit % each === 0 && limit / each < 31);
  const isRelative = said.length === 0 && (isForeign || hasCue(wished, ["than"]));
  return isWorkedOut || isRelative ? "inferred" : "none";
}

function people(_: unknown, grounds: Grounds): Support {
  const { items } = grounds.message;
  const isOfPeople = ({ entity }: Item): boolean =>
    entity?.type !== "count" || !/night|day|week|month|star|stop/.test(entity.unit);
  if (hasCue(items.filter(isOfPeople), PEOPLE)) return "stated";
  if (hasCue(grounds.quoted, ["number"])) return "inferred";
  const isHinted = grounds.isForeign || hasCue(grounds.quoted, ["we", "someone", "with", "only"]);
  return isHinted ? "inferred" : "none";
}

function airline(value: unknown, grounds: Grounds): Support {
  const codesIn = (items: Item[]): unknown[] =>
    items.flatMap(({ entity }) => (entity?.type === "airline" ? entity.code : []));
  if (codesIn(grounds.wished).includes(value)) return "stated";
  if (grounds.wished.some(({ tags }) => tags.has(`maybeAirline:${value}`))) return "stated";
  const isHinted =
    grounds.isForeign || holdsName(grounds) || hasCue(grounds.quoted, ["airlineWord", "this"]);
  return isHinted && codesIn(grounds.message.items).length === 0 ? "inferred" : "none";
}

function condition({ attribute, op, value }: Filter, given: Grounds): Support {
  const { unit, names } = ATTRIBUTES[attribute];
  // What is to be kept out is named by refusing it.
  const grounds =
    op === "is" && value !== false ? given : { ...given, wished: given.message.items };
  const values = [value].flat();
  if (names)
    return weakest(values.map((it) => (names === "carriers" ? airline : airport)(it, grounds)));
  if (unit === "money") return amount(value, grounds);
  if (unit === "clock") return hour(value, grounds);
  if (amenitySchema.safeParse(attribute).success) return named("amenity")(attribute, grounds);
  return hintedBy(...(ATTRIBUTE_CUES[attribute] ?? []))(value, grounds);
}

/** "No layover in Texas" and "not the far airport" name no airport of their own. */
function airport(value: unknown, grounds: Grounds): Support {
  const support = place(value, grounds);
  const isNamed = hasCue(grounds.quoted, ["entity:place", "airport", "via"]);
  return support === "none" && isNamed && hasCue(grounds.quoted, DROPPING) ? "inferred" : support;
}

/** A question chooses nothing, and a card's number cannot be another than the one that was said. */
function choice(refs: OptionRef[], quote: Span, grounds: Grounds): Support {
  const { message, quoted } = grounds;
  const isRequest = hasCue(quoted, ["polite", "please", "want", "act:select", "act:book"]);
  const isAsking = isInQuestion(message, quote) && hasCue(quoted, ["asking", "wh"]);
  if (isAsking && !isRequest) return "none";
  const kinds = refs.flatMap(({ kind, partId }) => kind ?? (partId ? kindOfPartId(partId) : []));
  const isOfOtherPart = kinds.length === 1 && !isSpokenOf(kinds[0] ?? "", message.items);
  if (isOfOtherPart && hasCue(quoted, ["product"])) return "none";
  // A bare number may as well be part of a wish.
  const pointers: Cue[] = ["ordinal", "last", "extreme", "carClass"];
  const names: Cue[] = ["entity:shown", "entity:airline", "entity:time"];
  if (!isRequest && !hasCue(quoted, [...pointers, ...names])) return "inferred";
  const said = quoted.flatMap((item) => (is(item, "ordinal") ? [item.ordinal] : []));
  const isOther = refs.every(({ position }) => position && !said.includes(position));
  if (said.length === 0 || !isOther) return "stated";
  return hasCue(quoted, ["last", "extreme", "not", "from", "nonstop"])
    ? "inferred"
    : unread(grounds);
}

function isSpokenOf(kind: string, items: Item[]): boolean {
  return items.some(({ tags }) => tags.has(`product:${kind}`) || tags.has(`hint:${kind}`));
}

/** Words that drop one kind of part cannot drop another. */
function removal(partId: string, grounds: Grounds): Support {
  if (isSpokenOf(kindOfPartId(partId), grounds.message.items)) return "stated";
  if (hasCue(grounds.quoted, ["only", "entity:place", "overland"])) return "inferred";
  const isDropping = grounds.isForeign || hasCue(grounds.quoted, [...DROPPING, "stay"]);
  return isDropping && !hasCue(grounds.quoted, ["product"]) ? unread(grounds) : "none";
}

/** A place alone begins a trip, but does not add to one. */
function addition(kind: string, grounds: Grounds): Support {
  const { plan, wished, quoted, isForeign } = grounds;
  if (isSpokenOf(kind, wished) || plan.parts.length === 0) return "stated";
  const isFurther = plan.parts.some((part) => part.kind === kind);
  if (!isFurther) return hasCue(quoted, ["product"]) && !isForeign ? "none" : unread(grounds);
  return isForeign || hasCue(wished, ["entity:place"]) ? "inferred" : "none";
}
