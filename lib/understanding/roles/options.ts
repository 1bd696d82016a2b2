import { amenitySchema, type Kind } from "@/lib/travel/offer";
import { preferenceSchema } from "@/lib/travel/preference";
import type { Act, OptionRef, OptionTopic } from "../reading";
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
  productOf,
  says,
} from "./message";
import { refsIn } from "./references";

// What is said about the options on show.

const TOPICS = ["bags", "cancellation", "stops", "payment", "location", "price"] as const;

export function kindIn({ items }: Message): Kind | undefined {
  return items.map(productOf).find(Boolean);
}

function topicIn(message: Message): OptionTopic | undefined {
  const amenity = firstChoice(message, "amenity", amenitySchema.options);
  if (amenity) return { about: "amenity", amenity };
  const about = TOPICS.find((topic) => says(message, `topic:${topic}`));
  return about && { about };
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

function questionAct(message: Message, [ref]: OptionRef[]): Act | undefined {
  if (!isQuestion(message) || says(message, "act:compare")) return undefined;
  const topic = topicIn(message);
  const isYesOrNo = is(message.items[0], "copula") || says(message, "this");
  const isAboutPrice = !topic || topic.about === "price";
  if (ref?.extreme === "cheapest" && isYesOrNo && isAboutPrice) return { type: "is_cheapest" };
  const kind = kindIn(message);
  const about = topic ?? (says(message, "wish", "seat") ? { about: "other" } : undefined);
  if (!about || isWish(message)) return undefined;
  return { type: "option_question", topic: about, ref: ref ?? (kind && { kind }) };
}

/** The "no" of "no, the first one" turns down the last answer, and not the option after it. */
function opensWithNo({ items, tongue }: Message): boolean {
  return is(items[0], "act:no") && (isBreak(items[1]) || tongue === "en");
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

function pointingAct(message: Message, named: OptionRef[]): Act | undefined {
  const kind = kindIn(message);
  const inFocus = [kind ? { kind } : {}];
  const refs = named.length === 0 && pointsBarely(message) ? inFocus : named;
  // 比较 is "rather" before an adjective.
  const isAdverb = refs.length === 0 && says(message, "descriptor", "prefer");
  if (says(message, "act:compare") && !isAdverb) return { type: "compare", refs };
  if (isRejection(message) && (refs.length > 0 || says(message, "this"))) {
    return { type: "reject", refs: refs.length > 0 ? refs : inFocus };
  }
  if (refs.length === 0) return undefined;
  const isAsking = isQuestion(message) && !says(message, "act:select", "act:book");
  const type = says(message, "act:show") || isAsking ? "show" : "select";
  const isCorrection = opensWithNo(message) || says(message, "change");
  return { type, refs, ...(isCorrection && { isCorrection }) };
}

export function preferenceAct(message: Message): Act | undefined {
  const wantsCentre = says(message, "near") && says(message, "center");
  const preference =
    firstChoice(message, "prefer", preferenceSchema.options) ??
    (wantsCentre ? "closer" : undefined);
  const kind = kindIn(message);
  return preference && { type: "prefer", preference, ...(kind && { kind }) };
}

export function optionAct(message: Message): Act | undefined {
  const refs = refsIn(message);
  return questionAct(message, refs) ?? pointingAct(message, refs);
}
