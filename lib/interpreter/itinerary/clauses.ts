import type { Kind } from "@/lib/travel/offer";
import { LENGTH_UNITS } from "../grammar/date-spec";
import type { Item } from "../grammar/entities";
import type { Message } from "../roles/message";
import { after, holds, messageWith, productOf } from "../roles/message";
import { has, is, isBreak } from "../words/word";
import type { PlaceRole } from "./place-roles";
import { placeRoleAt } from "./place-roles";

// Cuts a message into clauses that are each about one leg, stay or car.

export type Clause = Message & { places: Partial<Record<PlaceRole, string>> };

type Fact = PlaceRole | "date" | "length";
type Piece = { items: Item[]; facts: Map<Fact, Item> };

function factAt(message: Message, at: number): Fact | undefined {
  const entity = message.items[at]?.entity;
  if (entity?.type === "place")
    return entity.isGuess && !is(message.items[at - 1], "to", "from", "in")
      ? undefined
      : placeRoleAt(message, at);
  if (entity?.type === "dates") return "date";
  const isLength = entity?.type === "count" && LENGTH_UNITS.some((unit) => unit === entity.unit);
  return isLength || entity?.type === "portion" ? "length" : undefined;
}

/** A word that belongs to the fact before it: the "nights" of "3 nights", the 出发 of 北京出发. */
function trails(item: Item | undefined, { baseLanguage }: Message): boolean {
  if (is(item, "unit", "more", "airport") && !is(item, "a")) return true;
  return (
    baseLanguage === "zh" &&
    is(
      item,
      "measure",
      "entry",
      "exit",
      "leave",
      "checkIn",
      "checkOut",
      "pickUp",
      "dropOff",
      "handBack",
      "after",
      "before",
    )
  );
}

function isLinkAfter(piece: Piece, item: Item, { baseLanguage }: Message): boolean {
  if (piece.items.every((it) => is(it, "onward", "comma", "stop", "and")) && !is(item, "stop"))
    return false;
  // "Home from there" and 25号再去曼谷 go on with what they have begun.
  if (is(item, "thence") && has(piece, "back", "leave", "start", "product:flight")) return false;
  if (is(item, "onward") && baseLanguage === "zh" && piece.facts.has("date") && !isPlaced(piece))
    return false;
  if (is(item, "colon")) return isPlaced(piece);
  const isNextNights = is(item, "next") && is(piece.items.at(-1), "the");
  return is(item, "stop", "comma", "onward", "and") && !isNextNights;
}

/** Cuts at punctuation, "and" and "then", and wherever a second place, date or length begins. */
function piecesOf(message: Message): Piece[] {
  const pieces: Piece[] = [];
  let piece: Piece = { items: [], facts: new Map() };
  let factsEnd = 0;
  const cut = (from: number): void => {
    const items = piece.items.splice(from);
    pieces.push(piece);
    piece = { items, facts: new Map() };
    factsEnd = 0;
  };
  for (const [at, item] of message.items.entries()) {
    const fact = factAt(message, at);
    // "Two nights in Lyon afterwards" ends with its link.
    const endsPiece = is(item, "onward") && isBreak(message.items[at + 1]) && piece.facts.size > 0;
    const isLink = !endsPiece && isLinkAfter(piece, item, message);
    const isLeaving =
      fact === "from" &&
      piece.facts.has("place") &&
      piece.items.slice(factsEnd).some((it) => is(it, "back", "exit"));
    // The length in "to Rome June 5 3 nights in Florence" belongs to the place after it.
    const [link, town] = after(message, at).filter(
      (it) => !is(it, "unit:night", "unit:day", "dash"),
    );
    const leadsOn =
      fact === "length" &&
      piece.facts.has("place") &&
      is(link, "in", "stopover") &&
      (holds(town, "place") || is(town, "in"));
    // "One in Tacoma for the last two" has one length.
    const isOfPiece = holds(item, "portion") && is(message.items[at - 1], "for") && isPlaced(piece);
    if (isLink) cut(piece.items.length);
    else if (leadsOn) cut(factsEnd);
    else if (
      fact &&
      !isOfPiece &&
      (piece.facts.has(fact) ||
        isLeaving ||
        (fact === "from" && is(piece.items[factsEnd - 1], "entry")))
    )
      cut(factsEnd);
    piece.items.push(item);
    if (fact) piece.facts.set(fact, item);
    if (fact || (factsEnd > 0 && factsEnd === piece.items.length - 1 && trails(item, message)))
      factsEnd = piece.items.length;
  }
  return [...pieces, piece].filter(({ items }) => items.length > 0);
}

function isPlaced({ facts }: Piece): boolean {
  return facts.has("place") || facts.has("from");
}

function productIn({ items }: Piece): Kind | undefined {
  return items.map(productOf).find(Boolean);
}

/** Whether a piece is about a part of its own, and does not just go on about the one before it. */
function standsAlone(piece: Piece, previous: Piece): boolean {
  if (isPlaced(piece) || piece.facts.has("refused")) return true;
  const product = productIn(piece);
  const isOfCar = productIn(previous) === "car";
  // "A car, but only for the last three days".
  if (holds(piece.facts.get("length"), "portion"))
    return !isOfCar || !!product || previous.facts.has("length");
  // "Add London, flying over on the 9th".
  const isWayThere =
    product === "flight" && piece.facts.has("date") && !has(piece, "back", "outbound", "legWord");
  if (isWayThere && isPlaced(previous) && !productIn(previous) && !previous.facts.has("date"))
    return false;
  if (has(piece, "thence") && has(piece, "leave", "start", "product:flight")) return true;
  if (has(piece, "back", "outbound", "legWord", "rest")) return !isOfCar;
  const pointsBack = piece.items.some(
    (it, at) => is(it, "thither") && !is(piece.items[at - 1], "copula", "pluralCopula"),
  );
  if (pointsBack && isPlaced(previous))
    return !isOfCar && (product === "car" || has(piece, "dropOff", "handBack"));
  // "Boston is off, take it out".
  if (has(piece, "remove") && piece.items.every((it) => is(it, "remove", "comma", "and", "please")))
    return false;
  // "Staying three nights" and 住到9号 name no hotel of their own.
  const isVerb = piece.items.some(
    (it) => is(it, "stay", "checkIn", "dropOff") || (is(it, "until") && is(it, "hint")),
  );
  if (product && product !== productIn(previous) && !isVerb) return true;
  return (
    piece.facts.size === 0 ||
    (has(piece, "ordinal", "onward") && previous.facts.has("date") && !has(piece, "thither"))
  );
}

/** "After Rome, ...", "On the way back, ..." and "May 3, ..." open the clause that follows. */
function opens(piece: Piece, next: Piece, isFirst: boolean): boolean {
  const isSkipped = piece.facts.has("refused") && has(piece, "remove") && has(next, "stay");
  if (isPlaced(piece) || isSkipped || is(next.items[0], "stop")) return false;
  const isAnchor = (["after", "before"] as const).some((role) => piece.facts.has(role));
  if (isAnchor) return isPlaced(next) || next.facts.has("length");
  if (!is(next.items[0], "comma") || has(next, "onward", "back")) return false;
  if (has(piece, "oneWay") && piece.facts.size === 0 && is(next.items[1], "to")) return true;
  if (piece.facts.size > 0)
    return isFirst && isPlaced(next) && !productIn(piece) && !has(piece, "back");
  if (productIn(piece) && is(next.items[1], "in") && !productIn(next)) return true;
  const isHeading =
    has(piece, "back", "outbound", "legWord", "onward") && !has(piece, "not", "remove");
  return isHeading && isPlaced(next) && (productIn(next) ?? "flight") === "flight";
}

function joined(a: Piece, b: Piece): Piece {
  return { items: [...a.items, ...b.items], facts: new Map([...b.facts, ...a.facts]) };
}

/** "Until then" and "that day" stand for the day that was said before them. */
function withDaysRepeated(message: Message): Message {
  const items = message.items.flatMap((item, at) => {
    const day =
      is(item, "untilThen", "thatDay") &&
      message.items.slice(0, at).findLast((it) => holds(it, "dates"));
    const cue = is(item, "untilThen") ? "until" : "on";
    return day ? [{ ...item, tags: new Set([cue]) }, { ...day }] : item;
  });
  return messageWith(message, items);
}

export function clausesOf(said: Message): Clause[] {
  const message = withDaysRepeated(said);
  const merged: Piece[] = [];
  for (const piece of piecesOf(message)) {
    const previous = merged.at(-1);
    const joins =
      previous && (opens(previous, piece, merged.length === 1) || !standsAlone(piece, previous));
    if (joins) merged[merged.length - 1] = joined(previous, piece);
    else merged.push(piece);
  }
  return merged.map(({ items, facts }) => {
    const places = [...facts].flatMap(([role, { entity }]) =>
      entity?.type === "place" ? [[role, entity.text]] : [],
    );
    return { ...messageWith(message, items), places: Object.fromEntries(places) };
  });
}
