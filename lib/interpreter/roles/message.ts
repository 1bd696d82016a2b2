import { type Kind, kindSchema } from "@/lib/travel/offer";
import type { DateSpec } from "../grammar/date-spec";
import type { Entity, Item } from "../grammar/entities";
import type { ParseInput } from "../grammar/rules";
import type { Family, Tag } from "../lexicon/tags";
import { choiceOf, is, isBreak } from "../words/word";

/** A message with its entities found. What part each plays is read from the words around it. */
export type Message = ParseInput & {
  items: Item[];
  tags: ReadonlySet<string>;
  /** A day that is no part of the trip, and that the message's other days lie near. */
  anchor?: DateSpec;
};

export function messageWith(input: ParseInput, items: Item[]): Message {
  return { ...input, items, tags: new Set(items.flatMap((item) => [...item.tags])) };
}

/** No cue reaches further than this, which keeps the cost of a long message in proportion. */
const REACH = 14;

type EntityOf<T extends Entity["type"]> = Extract<Entity, { type: T }>;

function isOfType<T extends Entity["type"]>(
  entity: Entity | undefined,
  type: T,
): entity is EntityOf<T> {
  return entity?.type === type;
}

export function entitiesOf<T extends Entity["type"]>(
  { items }: Message,
  type: T,
): [EntityOf<T>, number][] {
  return items.flatMap(({ entity }, at): [EntityOf<T>, number][] =>
    isOfType(entity, type) ? [[entity, at]] : [],
  );
}

export function holds(item: Item | undefined, ...types: Entity["type"][]): boolean {
  return item?.entity !== undefined && types.includes(item.entity.type);
}

export function says(message: Message, ...tags: (Tag | Family)[]): boolean {
  return tags.some((tag) => message.tags.has(tag));
}

export function firstChoice<T extends string>(
  { items }: Message,
  family: Family,
  choices: readonly T[],
): T | undefined {
  return choiceOf(
    items.find((item) => is(item, family)),
    family,
    choices,
  );
}

function openerOf({ items }: Message): Item | undefined {
  return items.find((item) => !is(item, "and", "comma", "stop", "act:yes", "act:greeting"));
}

export function isQuestion(message: Message): boolean {
  if (says(message, "question")) return true;
  return message.baseLanguage === "zh" ? says(message, "asking") : is(openerOf(message), "asking");
}

/** "Could you...?" is a request, whatever its question mark says. */
export function isPolite(message: Message): boolean {
  return is(openerOf(message), "polite");
}

export function upTo(items: Item[], stops: (item: Item) => boolean): Item[] {
  const end = items.findIndex(stops);
  return end < 0 ? items : items.slice(0, end);
}

/** The items before one, the nearest first, as far as the first that `stops`. */
export function before(
  { items }: Message,
  at: number,
  stops: (item: Item) => boolean = isBreak,
): Item[] {
  return upTo(items.slice(Math.max(0, at - REACH), at).reverse(), stops);
}

export function after(
  { items }: Message,
  at: number,
  stops: (item: Item) => boolean = isBreak,
): Item[] {
  return upTo(items.slice(at + 1, at + 1 + REACH), stops);
}

export function endsSentence(item: Item): boolean {
  return is(item, "stop");
}

export function endsClause(item: Item): boolean {
  return isBreak(item) || is(item, "and");
}

/** The other items of an item's clause. */
export function clauseAround(message: Message, at: number): Item[] {
  return [...before(message, at, endsClause), ...after(message, at, endsClause)];
}

/** The nearest item before one that is more than an article or a describing word. */
export function cueBefore(message: Message, at: number): Item | undefined {
  return before(message, at).find(
    (item) =>
      !is(item, "the", "a", "my", "any", "descriptor", "measure", "colon") ||
      is(item, "from", "to"),
  );
}

export function isNegated(message: Message, at: number): boolean {
  const lead = before(message, at, endsClause).filter(
    (item) =>
      !is(item, "the", "a", "any", "want", "filler", "with", "on", "to", "in", "go", "descriptor"),
  );
  return is(lead[0], "not", "remove", "act:reject") || isTurnedDown(message, at);
}

/** Refused by what follows: "business is too expensive", "a Lima no, a Cusco". */
function isTurnedDown(message: Message, at: number): boolean {
  const { items } = message;
  if (!is(items[at], "cabin") && !holds(items[at], "place", "airline")) return false;
  const [next, second] = after(message, at, endsSentence).filter((it) => !is(it, "copula"));
  // "Flights to Lima are too expensive" gives up no place.
  if (is(next, "tooDear")) return !holds(items[at], "place");
  const isReplaced = after(message, at, endsSentence).some((it) => holds(it, "place"));
  return holds(items[at], "place") && is(next, "not") && is(second, "comma") && isReplaced;
}

export function productOf(item: Item | undefined): Kind | undefined {
  if (holds(item, "hotelName")) return "hotel";
  return (
    choiceOf(item, "product", kindSchema.options) ?? choiceOf(item, "hint", kindSchema.options)
  );
}

/** The product that the words around an item are about. */
export function productAround(message: Message, at: number): Kind | undefined {
  const named = (items: Item[]): Kind | undefined =>
    items
      .filter((item) => !is(item, "stay") || message.baseLanguage === "zh")
      .map(productOf)
      .find(Boolean);
  const earlier = named(before(message, at, endsClause));
  const later = named(after(message, at, (item) => endsClause(item) || is(item, "with")));
  // Chinese puts the noun after what describes it.
  const inClause = message.baseLanguage === "zh" ? (later ?? earlier) : (earlier ?? later);
  return inClause ?? named(before(message, at, endsSentence));
}

export function saidAs({ text }: Message, first: Item, last: Item = first): string {
  return text.slice(first.start, last.end).slice(0, 80);
}
