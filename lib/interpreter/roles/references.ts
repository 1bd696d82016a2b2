import type { OptionRef } from "@/lib/commands/command";
import { extremeSchema, type Preference, preferenceSchema } from "@/lib/travel/preference";
import type { Item } from "../grammar/entities";
import { choiceOf, is, isBreak } from "../words/word";
import { after, before, holds, type Message, productOf, says } from "./message";
import { partNamedAt } from "./places";

// How words point at the options on show.

export const MAX_POSITION = 20;
const MAX_COMPARED = 5;
const EXTREME_OF: Record<Preference, OptionRef["extreme"]> = {
  cheaper: "cheapest",
  earlier: "earliest",
  later: "latest",
  faster: "fastest",
  closer: "closest",
  better: "best_rated",
};

export type Target = Pick<OptionRef, "kind" | "partId">;

/** The part or the kind of part that some items name. */
export function targetAmong(message: Message, items: Item[]): Target | undefined {
  const named = items.filter((it) => holds(it, "place"));
  const part = named.map((it) => partNamedAt(message, message.items.indexOf(it))).find(Boolean);
  const kind = items.map(productOf).find(Boolean);
  if (part && part.kind === (kind ?? part.kind)) return { kind: part.kind, partId: part.id };
  return kind && { kind };
}

function kindBeside(message: Message, at: number): Target {
  const stops = (item: Item): boolean => isBreak(item) || is(item, "and", "or", "with");
  const beside = targetAmong(message, [
    ...after(message, at, stops),
    ...before(message, at, stops),
  ]);
  // "For Florence, the cheapest one" names its stay in a clause of its own.
  const places = message.items.filter((it) => holds(it, "place"));
  const only = places.length === 1 ? targetAmong(message, places) : undefined;
  return (only && only.kind === (beside?.kind ?? only.kind) ? only : beside) ?? {};
}

function theFirst(count: number): number[] {
  return Array.from({ length: Math.min(count, MAX_COMPARED) }, (_, index) => index + 1);
}

function positionsAt(message: Message, at: number): number[] {
  const { items } = message;
  const [previous, item, next] = [items[at - 1], items[at], items[at + 1]];
  if (is(item, "last")) return is(next, "hence", "unit") ? [] : [-1];
  if (item?.ordinal !== undefined) {
    const howMany = [next, previous].find((it) => is(it, "number") && !is(it, "option"))?.number;
    return item.ordinal === 1 && howMany ? theFirst(howMany) : [item.ordinal];
  }
  const number = item?.number ?? 0;
  if (number < 1 || number > MAX_POSITION || !Number.isInteger(number)) return [];
  // 前两个: "the first two".
  if (is(previous, "before") && is(next, "measure")) return theFirst(number);
  // "Option 2", but not "that hotel one".
  const isLabelled = is(previous, "option", "product", "act:select") && !is(item, "option");
  const isNumbered = is(previous, "option") && !is(previous, "number");
  const isListed =
    is(previous, "and", "or", "with", "comma", "act:compare") && says(message, "act:compare");
  return isLabelled || isNumbered || isListed || items.length === 1 ? [number] : [];
}

/** "The earlier one" picks; "an earlier one" asks for others. */
function extremeAt(message: Message, at: number): OptionRef["extreme"] {
  const { items } = message;
  const preference = choiceOf(items[at], "prefer", preferenceSchema.options);
  if (!preference) return choiceOf(items[at], "extreme", extremeSchema.options);
  // "Sort the hotels by price" orders the list, and picks nothing from it.
  if (says(message, "act:sort")) return undefined;
  const lead = before(message, at).find((it) => !is(it, "product", "hint", "option"));
  const isDefinite = is(lead, "the") || (is(items[at + 1], "of") && is(items[at + 2], "this"));
  return isDefinite ? EXTREME_OF[preference] : undefined;
}

/** "The Delta one" picks a flight on show, and "Delta" alone asks for that airline. */
function airlineRefs(message: Message, at: number, code: string): OptionRef[] {
  const { items, context } = message;
  const lead = before(message, at).find((it) => !is(it, "of", "option", "product"));
  const isPointed =
    is(lead, "the", "this") || is(items[at + 2], "this") || says(message, "act:compare");
  const isOnShow = context.shown.some(
    ({ listing }) => listing.kind === "flight" && listing.slices[0].segments[0].carrier === code,
  );
  return isPointed && isOnShow ? [{ kind: "flight", name: code }] : [];
}

export function refsIn(message: Message): OptionRef[] {
  return message.items.flatMap(({ entity }, at): OptionRef[] => {
    if (entity?.type === "shown") return [{ kind: entity.kind, name: entity.name }];
    if (entity?.type === "airline") return airlineRefs(message, at, entity.code);
    const extreme = extremeAt(message, at);
    if (extreme) return [{ ...kindBeside(message, at), extreme }];
    return positionsAt(message, at).map((position) => ({ ...kindBeside(message, at), position }));
  });
}
