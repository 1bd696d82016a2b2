import type { Kind } from "@/lib/travel/offer";
import type { Item } from "../grammar/entities";
import type { Note } from "../reading";
import { is, isUnknown } from "../words/word";
import {
  after,
  before,
  cueBefore,
  holds,
  isNegated,
  type Message,
  productAround,
  saidAs,
} from "./message";
import { isDropOffPoint } from "./places";

const MAX_NOTES = 3;

/** The words of a wish that was understood and that no search can meet. */
function unmetWish(
  message: Message,
  item: Item,
  at: number,
  kinds: Kind[],
): [Item, Item] | undefined {
  const previous = message.items[at - 1] ?? item;
  const isRefused = isNegated(message, at);
  if (is(item, "wish", "transport")) {
    const isNone = isRefused || previous.text === "0" || (is(previous, "my") && is(item, "hint"));
    return isNone ? undefined : [holds(previous, "count") ? previous : item, item];
  }
  const isSecondChoice = is(previous, "or") && holds(item, "place", "airline", "dates");
  if (isSecondChoice || (is(previous, "via") && holds(item, "place"))) return [previous, item];
  if (holds(item, "place") && isDropOffPoint(message, at)) {
    return [before(message, at).find((it) => is(it, "dropOff")) ?? item, item];
  }
  if (holds(item, "airline") && isRefused && !message.context.request.flight?.airline) {
    return [before(message, at).find((it) => is(it, "not", "remove")) ?? item, item];
  }
  if (isRefused) return undefined;
  const isRefundableFare = is(item, "freeCancellation") && productAround(message, at) === "flight";
  const lacksHotel = is(item, "amenity", "freeCancellation") && !kinds.includes("hotel");
  const lacksFlight = is(item, "meal", "seat") && !kinds.includes("flight") && kinds.length > 0;
  return isRefundableFare || lacksHotel || lacksFlight ? [item, item] : undefined;
}

/** The unknown words that follow "with" or "need a": a wish that we did not catch. */
function unknownWish(message: Message, item: Item, at: number): [Item, Item] | undefined {
  const previous = message.items[at - 1];
  if (!isUnknown(item) || isUnknown(previous)) return undefined;
  const cue = cueBefore(message, at);
  if (!is(cue, "with") && !(is(cue, "want") && is(previous, "a"))) return undefined;
  const rest = after(message, at, (it) => !isUnknown(it));
  // Before a noun that we know, the unknown word merely describes it.
  const isDescribing = is(
    message.items[at + rest.length + 1],
    "product",
    "hint",
    "unit",
    "trip",
    "amenity",
    "wish",
  );
  return isDescribing ? undefined : [item, rest.at(-1) ?? item];
}

export function notesIn(message: Message, kinds: Kind[]): Note[] {
  const notes = message.items.flatMap((item, at): Note[] => {
    const unmet = unmetWish(message, item, at, kinds);
    if (unmet) return [{ type: "cannot_arrange", said: saidAs(message, ...unmet) }];
    const unknown = unknownWish(message, item, at);
    return unknown ? [{ type: "not_understood", said: saidAs(message, ...unknown) }] : [];
  });
  return notes.slice(0, MAX_NOTES);
}
