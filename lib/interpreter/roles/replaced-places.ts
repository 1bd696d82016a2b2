import { destinationOf, isSameCity, legsOf } from "@/lib/travel/itinerary";
import { expects } from "../intent/expectations";
import { hasSeveralParts, townOf } from "../intent/towns";
import { is } from "../words/word";
import type { Message } from "./message";
import { before, entitiesOf, isNegated, messageWith, says } from "./message";

// "Swap New York for Boston" names a place that is given up, and so says which end of the route moves.

/** Leaves only the new place, with the cue of the end that it replaces. */
export function withPlaceReplaced(message: Message): Message {
  const { items, context } = message;
  const places = entitiesOf(message, "place");
  const [flown] = legsOf(context.plan);
  if (
    places.length !== 2 ||
    says(message, "back") ||
    hasSeveralParts(context.plan) ||
    expects(context, "place")
  )
    return message;
  const ends = places.map(([{ text }]) => {
    const town = townOf(text, context);
    if (isSameCity(town, destinationOf(context.plan))) return "to";
    return isSameCity(town, flown?.from) ? "from" : undefined;
  });
  const held = ends.findIndex(Boolean);
  const [end, oldAt, newAt] = [ends[held], places[held]?.[1], places[1 - held]?.[1]];
  if (!end || ends.every(Boolean) || oldAt === undefined || newAt === undefined) return message;

  const [cue, link] = [items[oldAt - 1], items[newAt - 1]];
  const isMoved = before(message, oldAt).some((it) => is(it, "move", "rebook", "change"));
  // "Change it to Denver to Boston" and "from home to Boston" are routes.
  const isSwapped =
    isMoved &&
    newAt === oldAt + 2 &&
    !is(cue, "to") &&
    is(link, "for", "with", "to") &&
    (end === "to" || !is(link, "to"));
  const isRefused =
    isNegated(message, oldAt) ||
    is(cue, "insteadOf") ||
    (is(cue, "of", "than") && is(items[oldAt - 2], "change"));
  const isCued = is(link, "from", "to", "in", "at");
  if (!isSwapped && (!isRefused || isCued || end === "to")) return message;
  return messageWith(
    message,
    items.flatMap((item, at) => {
      if (at === newAt)
        return [{ ...item, end: item.start, entity: undefined, tags: new Set([end]) }, item];
      return at === oldAt || (isSwapped && (item === link || (item === cue && is(cue, "from"))))
        ? []
        : item;
    }),
  );
}
