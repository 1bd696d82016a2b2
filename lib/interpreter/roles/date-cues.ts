import type { Kind } from "@/lib/travel/offer";
import type { Item } from "../grammar/entities";
import { is, isBreak } from "../words/word";
import {
  after,
  before,
  endsClause,
  endsSentence,
  holds,
  type Message,
  productAround,
  upTo,
} from "./message";

// Which end of which product a date is, by the verb or preposition that goes with it.

export type DateCue = {
  /** `leave` starts a flight and ends a stay, so it is settled once the product is known. */
  role?: "start" | "end" | "leave";
  product?: Kind;
  isHomeward: boolean;
  item?: Item;
};

const ENDS = ["back", "checkOut", "dropOff"] as const;
const STARTS = ["checkIn", "pickUp", "outbound"] as const;
const EITHER_WAY = ["go", "leave", "arrive", "start"] as const;

function isVerb(item: Item | undefined): boolean {
  return is(item, ...ENDS, ...STARTS, ...EITHER_WAY);
}

function isDate(item: Item): boolean {
  return holds(item, "dates");
}

/** Of some words, the nearest first, the verb that speaks for a date. */
function verbAmong(items: Item[]): Item | undefined {
  const verbs = upTo(items, endsClause).filter(isVerb);
  // "Coming back, leaving on the 5th" is still the way back.
  const homeward = is(verbs[0], ...EITHER_WAY) ? verbs.find((it) => is(it, ...ENDS)) : undefined;
  return homeward ?? verbs[0];
}

/** Chinese puts the verb after its date (周五回), and only a label before it (返程周五). */
function chineseCue(adjacent: Item | undefined, lead: Item[], trail: Item[]): Item | undefined {
  if (is(adjacent, "until") && !is(adjacent, "to")) return adjacent;
  const isLabel =
    isVerb(adjacent) && !is(adjacent, "go") && (!isVerb(trail[0]) || is(trail[0], "back"));
  return isLabel ? adjacent : (trail.find(isVerb) ?? verbAmong(lead));
}

/** "I do need to come back. The 15th": a day that stands alone belongs to the sentence before. */
function returnBefore(message: Message, at: number, claimed: Set<Item>): Item | undefined {
  if (claimed.size > 0 || at === 0) return undefined;
  const sentence = before(message, at - 1);
  const verb = verbAmong(sentence);
  return is(verb, ...ENDS) && !sentence.some((it) => is(it, "not")) ? verb : undefined;
}

function cueItem(message: Message, at: number, claimed: Set<Item>): Item | undefined {
  const isFree = (item: Item): boolean => !claimed.has(item);
  const lead = before(message, at, (item) => isDate(item) || endsSentence(item)).filter(isFree);
  const trail = after(message, at, (item) => isDate(item) || isBreak(item));
  const adjacent = lead.find(
    (item) => !is(item, "on", "at", "around", "the") && !holds(item, "time"),
  );
  if (message.baseLanguage === "zh") return chineseCue(adjacent, lead, trail);
  const isMove = lead.some(
    (item) =>
      is(item, "change") ||
      (is(item, "move") &&
        is(adjacent, "to", "dayArticle", "until") &&
        message.baseLanguage === "es"),
  );
  if (is(adjacent, "until") && !isMove) {
    // "I can't leave until Friday" is to leave on Friday.
    const clause = upTo(lead, endsClause).slice(1, 4);
    const refusal = clause.findIndex((item) => is(item, "not"));
    const verb = clause.slice(0, refusal + 1).find((item) => isVerb(item) || is(item, "absent"));
    // "I don't need the car until Friday" is to have it from then.
    return verb ?? clause.find((item) => is(item, "needless")) ?? adjacent;
  }
  if (is(adjacent, "from")) return verbAmong(lead.slice(0, 2)) ?? adjacent;
  if (is(adjacent, "to") && !isMove && claimed.size > 0) return adjacent;
  // "Stretch it to the 16th" moves the end.
  const isResized = lead.slice(1, 4).some((it) => is(it, "add", "fewer"));
  if (is(adjacent, "to") && isResized && !verbAmong(lead)) return adjacent;
  if (lead.length === 0 && trail.length === 0) return returnBefore(message, at, claimed);
  // A verb between two dates is the later one's.
  const trailing = holds(message.items[at + 1 + trail.length], "dates")
    ? undefined
    : verbAmong(trail);
  return (
    verbAmong(lead) ?? trailing ?? (is(lead[0], "comma") ? verbAmong(lead.slice(1)) : undefined)
  );
}

function roleOf(item: Item | undefined): DateCue["role"] {
  if (!item) return undefined;
  if (is(item, ...ENDS)) return "end";
  if (is(item, "leave")) return "leave";
  return is(item, "until", "to") && !isVerb(item) ? "end" : "start";
}

function productOfCue(item: Item | undefined, around: Kind | undefined): Kind | undefined {
  if (is(item, "checkIn", "checkOut")) return "hotel";
  if (is(item, "pickUp", "dropOff")) return "car";
  // One returns a car, too.
  const isHandedBack = around === "car" && item?.text.startsWith("return");
  return is(item, "back") && !isHandedBack ? "flight" : around;
}

/** `claimed` holds the cues that earlier dates took, since one verb speaks for one date. */
export function dateCueAt(message: Message, at: number, claimed: Set<Item>): DateCue {
  const item = cueItem(message, at, claimed);
  const product = productOfCue(item, productAround(message, at));
  return {
    role: roleOf(item),
    product,
    isHomeward: is(item, "back") && product === "flight",
    item,
  };
}
