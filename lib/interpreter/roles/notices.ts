import type { CommandOf } from "@/lib/commands/command";
import type { Kind } from "@/lib/travel/offer";
import type { Item } from "../grammar/entities";
import type { Notice } from "../intent/intent";
import { wishesInHand } from "../intent/trip-in-hand";
import { is, isBreak, isUnknown } from "../words/word";
import {
  after,
  before,
  cueBefore,
  endsClause,
  entitiesOf,
  holds,
  isNegated,
  type Message,
  productAround,
  saidAs,
  upTo,
} from "./message";
import { isDueDowntown } from "./times";

// What a message says that changes nothing in the request, and so must be told to the traveler.

/** More than anyone lists, and a bound on the reply to a page of pasted text. */
const MAX_NOTICES = 12;

type Span = [first: Item, last: Item];

function unheard(message: Message, why: CommandOf<"unheard">["why"], span: Span): Notice {
  return { type: "unheard", why, words: saidAs(message, ...span) };
}

function isCount(item: Item): boolean {
  return is(item, "number") || holds(item, "count");
}

/** Something that we know and do not sell, with its count: "two checked bags". */
function extra(message: Message, item: Item, at: number): Span | undefined {
  const previous = message.items[at - 1];
  if (!is(item, "wish", "transport") || isNegated(message, at)) return undefined;
  if (previous?.text === "0" || (is(previous, "my") && is(item, "hint"))) return undefined;
  const lead = upTo(before(message, at), (it) => !isCount(it) && !is(it, "descriptor", "measure"));
  return [lead.find(isCount) ?? item, item];
}

/** The words of a wish that was understood and that no search can meet. */
function unmetWish(message: Message, item: Item, at: number, kinds: Kind[]): Span | undefined {
  if (is(item, "wish", "transport")) return extra(message, item, at);
  const previous = message.items[at - 1] ?? item;
  const isRefused = isNegated(message, at);
  const isSecondChoice = is(previous, "or") && holds(item, "place", "airline", "dates");
  if (isSecondChoice || (is(previous, "via") && holds(item, "place"))) return [previous, item];

  if (holds(item, "airline") && isRefused && !wishesInHand(message.context).flight?.airline) {
    return [before(message, at).find((it) => is(it, "not", "remove", "act:reject")) ?? item, item];
  }
  if (isRefused) return undefined;
  const isRefundableFare = is(item, "freeCancellation") && productAround(message, at) === "flight";
  const lacksHotel = is(item, "amenity", "freeCancellation") && !kinds.includes("hotel");
  const lacksFlight = is(item, "meal", "seat") && !kinds.includes("flight") && kinds.length > 0;
  return isRefundableFare || lacksHotel || lacksFlight ? [item, item] : undefined;
}

/** Whether the unknown words from `at` up to `next` stand where a wish would. */
function isWishedFor(message: Message, at: number, next: number): boolean {
  const { items, baseLanguage } = message;
  const from = at - upTo(before(message, at), (it) => !isCount(it)).length;
  const cue = cueBefore(message, from);
  const isThing = from < at || is(items[at - 1], "a");
  const isLast = items.slice(next, next + 1).every((it) => endsClause(it) || is(it, "please"));
  if (is(cue, "with", "add", "having")) return true;
  // Outside English, a verb follows "want" with no "to" between.
  if (is(cue, "want")) return isThing || isLast || baseLanguage === "en";
  if (is(cue, "and")) {
    return isThing || (isLast && is(items[at - 2], "wish", "amenity"));
  }
  // An item of a list that follows the trip: "Lisbon on May 3, fast track".
  const earlier = before(message, at, () => false);
  return !cue && isLast && is(earlier.find(isBreak), "comma") && earlier.some(isFact);
}

function isFact(item: Item): boolean {
  return holds(item, "place", "dates") || is(item, "wish");
}

/** The unknown words of a wish that we did not catch. */
function unknownWish(message: Message, item: Item, at: number): Span | undefined {
  if (!isUnknown(item) || isUnknown(message.items[at - 1])) return undefined;
  const rest = after(message, at, (it) => !isUnknown(it));
  const next = at + rest.length + 1;
  if (rest.length === 0 && /^[a-z]$/i.test(item.text)) return undefined;
  // Before a noun that we know, the unknown word merely describes it.
  if (is(message.items[next], "product", "hint", "unit", "trip", "amenity", "wish")) {
    return undefined;
  }
  return isWishedFor(message, at, next) ? [item, rest.at(-1) ?? item] : undefined;
}

function noticesOf(
  message: Message,
  unmet: (item: Item, at: number) => Span | undefined,
): Notice[] {
  const wishes = message.items.flatMap((item, at): Notice[] => {
    const known = unmet(item, at);
    if (known) return [unheard(message, "cannot_arrange", known)];
    const unknown = unknownWish(message, item, at);
    return unknown ? [unheard(message, "not_understood", unknown)] : [];
  });
  // Someone who only says who they are on the way to a trip needs no word about it.
  const names = entitiesOf(message, "person").some(
    ([{ isSpeaker }]) => !isSpeaker || !message.items.some(isFact),
  );
  return [
    ...wishes.slice(0, MAX_NOTICES),
    ...(names ? [{ type: "note", about: "name_given" } as const] : []),
  ];
}

/** Of a message that describes a trip with these products. */
export function noticesIn(message: Message, kinds: Kind[]): Notice[] {
  const notices = noticesOf(message, (item, at) => unmetWish(message, item, at, kinds));
  const isRidden = message.items.some((_, at) => isDueDowntown(message, at));
  return isRidden && kinds.includes("flight")
    ? [...notices, { type: "note", about: "ride_allowed" }]
    : notices;
}

/** Of a message that does something else: "the first flight, and add a bag". */
export function sideNoticesIn(message: Message): Notice[] {
  return noticesOf(message, (item, at) => extra(message, item, at));
}
