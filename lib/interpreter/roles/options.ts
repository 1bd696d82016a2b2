import type { Command, OptionRef } from "@/lib/commands/command";
import type { Attribute } from "@/lib/travel/attribute";
import { amenitySchema } from "@/lib/travel/offer";
import { preferenceSchema } from "@/lib/travel/preference";
import { is, isBreak } from "../words/word";
import {
  after,
  before,
  firstChoice,
  holds,
  isNegated,
  isPolite,
  isQuestion,
  type Message,
  says,
} from "./message";
import type { Target } from "./references";
import { MAX_POSITION, refsIn, targetAmong } from "./references";

// What is said about the options on show.

const TOPICS = {
  bags: ["bags"],
  cancellation: ["cancellation"],
  stops: ["stops"],
  payment: ["dueNow", "dueLater"],
  location: ["distance", "address"],
  price: ["price"],
} satisfies Record<string, Attribute[]>;

/** The parts whose options a message is about, if it says. */
export function targetIn(message: Message): Target | undefined {
  return targetAmong(message, message.items);
}

function attributesIn(message: Message): Attribute[] | undefined {
  const amenity = firstChoice(message, "amenity", amenitySchema.options);
  if (amenity) return [amenity];
  return Object.entries(TOPICS).find(([topic]) => message.tags.has(`topic:${topic}`))?.[1];
}

/** "Is there a pool?" asks about the hotel in view, and "is there one with a pool?" for another. */
function asksAfterFacility(message: Message): boolean {
  const at = message.items.findIndex((item) => is(item, "amenity"));
  const isQualifier =
    before(message, at).some((it) => is(it, "with", "product", "option")) ||
    after(message, at).some((it) => is(it, "product", "of"));
  return at >= 0 && !isQualifier;
}

/** "Any nonstop flights?" and "could you add breakfast?" are wishes, though put as questions. */
function isWish(message: Message): boolean {
  const { items } = message;
  const isIndefinite = items.some(
    (item, at) =>
      is(item, "a", "any") && is(items[at + 1], "product", "nonstop", "option", "descriptor"),
  );
  const seeksOthers = (isIndefinite || says(message, "exists")) && !asksAfterFacility(message);
  return (
    seeksOthers ||
    says(message, "change", "want", "add") ||
    (isPolite(message) && !says(message, "wh"))
  );
}

function questionCommand(message: Message, [ref]: OptionRef[]): Command | undefined {
  if (!isQuestion(message) || says(message, "act:compare")) return undefined;
  const asked = attributesIn(message);
  const isYesOrNo = is(message.items[0], "copula") || says(message, "this");
  const isAboutPrice = !asked || asked.includes("price");
  if (ref?.extreme === "cheapest" && isYesOrNo && isAboutPrice) return { type: "ask_lowest" };
  const attributes = asked ?? (says(message, "wish", "seat") ? [] : undefined);
  if (!attributes || isWish(message)) return undefined;
  const subject = ref ?? targetIn(message);
  return { type: "ask_options", attributes, refs: subject ? [subject] : [] };
}

/** The "no" of "no, the first one" turns down the last answer, and not the option after it. */
function opensWithNo({ items, baseLanguage }: Message): boolean {
  return is(items[0], "act:no") && (isBreak(items[1]) || baseLanguage === "en");
}

function isRejection(message: Message): boolean {
  const { items } = message;
  const at = items.findIndex(
    (item) => is(item, "this", "ordinal", "last", "extreme") || holds(item, "shown", "airline"),
  );
  if (at < 0) return false;
  // "Ese hotel no", 那家不要.
  const endsInNo = is(after(message, at).at(-1), "act:no");
  const isRefused = isNegated(message, at) && !(opensWithNo(message) && at <= 2);
  return says(message, "act:reject") || endsInNo || isRefused;
}

/** "That one", "I'll take this hotel", 就这个: a pointer with nothing said of it. */
function pointsBarely(message: Message): boolean {
  const at = message.items.findLastIndex((item) => is(item, "this"));
  if (at < 0 || isQuestion(message) || says(message, "act:book", "change", "remove", "add")) {
    return false;
  }
  const lead = before(message, at);
  const isChosen =
    lead.length === 0 || lead.some((it) => is(it, "act:select", "act:show", "act:yes"));
  return (
    isChosen &&
    after(message, at).every((it) => is(it, "product", "option", "please", "measure", "act:show"))
  );
}

function pointingCommand(message: Message, named: OptionRef[]): Command | undefined {
  const inFocus = [targetIn(message) ?? {}];
  const refs = named.length === 0 && pointsBarely(message) ? inFocus : named;
  // 比较 is "rather" before an adjective.
  const isAdverb = refs.length === 0 && says(message, "descriptor", "prefer");
  if (says(message, "act:compare") && !isAdverb)
    return { type: "ask_options", refs, isComparison: true };
  if (isRejection(message) && (refs.length > 0 || says(message, "this"))) {
    return { type: "reject", refs: refs.length > 0 ? refs : inFocus };
  }
  if (refs.length === 0) return undefined;
  const isAsking = isQuestion(message) && !says(message, "act:select", "act:book");
  if (says(message, "act:show") || isAsking) return { type: "ask_options", refs };
  const isCorrection = opensWithNo(message) || says(message, "change");
  return { type: "select", refs, ...(isCorrection && { isCorrection }) };
}

export function sortCommand(message: Message): Command | undefined {
  const wantsCentre = says(message, "near") && says(message, "center");
  const preference =
    firstChoice(message, "prefer", preferenceSchema.options) ??
    (wantsCentre ? "closer" : undefined);
  return preference && { type: "sort", preference, ...targetIn(message) };
}

export function optionCommand(message: Message): Command | undefined {
  const refs = refsIn(message).slice(0, MAX_POSITION);
  return questionCommand(message, refs) ?? pointingCommand(message, refs);
}
