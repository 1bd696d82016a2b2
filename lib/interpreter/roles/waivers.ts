import type { Item } from "../grammar/entities";
import { is, isBreak, isUnknown } from "../words/word";
import { holds, type Message, messageWith, productOf } from "./message";
import { isInHand, type Wish, wishNamedBy, wishValuedBy } from "./wish-words";

// Which words of a message are wishes being given up: "forget about arriving by 10".

/** Towards the end of the message, or towards its start. */
type Step = 1 | -1;

/** The most words between "don't need" and what is not needed. */
const REACH = 7;

const PASSED = [
  ...(["the", "a", "my", "this", "any", "filler", "asking", "copula", "pluralCopula"] as const),
  ...(["to", "of", "on", "in", "at", "for", "with", "near", "around", "by", "before"] as const),
  ...(["after", "go", "arrive", "leave", "back", "outbound", "roundTrip", "self", "we"] as const),
  ...(["atMost", "perNight", "center", "exists", "having", "product", "hint"] as const),
];

function wishOf(item: Item | undefined): Wish | undefined {
  return wishValuedBy(item) ?? wishNamedBy(item);
}

/** The nearest wish on one side of a position, with nothing but small words between. */
function wishBeside({ items }: Message, from: number, step: Step): number | undefined {
  for (let at = from + step; Math.abs(at - from) <= REACH; at += step) {
    const item = items[at];
    // "Drop the budget to 200" and "drop to economy" set a value.
    if (wishOf(item)) return step === 1 && is(items[at - 1], "to") ? undefined : at;
    // A car is dropped at an hour, too.
    const isFence = is(item, "and", "wh:where") || productOf(item) === "car";
    if (isFence || !(isUnknown(item) || is(item, ...PASSED))) return undefined;
  }
  return undefined;
}

/** "Don't care" goes before its wish and "doesn't matter" after, often with no comma to show it. */
function targetOf(message: Message, cue: number): number | undefined {
  const { items, baseLanguage } = message;
  if (wishNamedBy(items[cue])) return cue;
  const ahead = wishBeside(message, cue, 1);
  const looksBack =
    is(items[cue], "indifferent") || (baseLanguage === "zh" && isBreak(items[cue + 1]));
  const behind = looksBack ? wishBeside(message, cue, -1) : undefined;
  if (ahead === undefined || behind === undefined) return ahead ?? behind;
  if (wishNamedBy(items[behind]) && behind === cue - 1) return behind;
  return wishNamedBy(items[ahead]) || is(items[cue + 1], "around", "the") ? ahead : behind;
}

/** A value that is not in hand may be refused ("skip the red-eye") or offered ("don't mind $400"). */
function isGivenUp(message: Message, cue: number, target: number): boolean {
  const { items } = message;
  const item = items[target];
  const wish = wishValuedBy(item);
  if (!item || !wish) return true;
  if (is(items[cue], "tolerant")) return wish === "amenity" && is(items[target - 1], "exists");
  // "Forget the SUV" is about the whole car.
  if (productOf(item) === "car" && is(items[cue], "remove")) return false;
  if (isInHand(message, item)) return true;
  const isOfProduct = items.slice(cue + 1, target).some(productOf);
  return !isOfProduct && is(items[cue], "needless", "indifferent");
}

/** The next of a list: "the pool and the gym", but not "the pool and the gym is a must". */
function listedAfter(message: Message, last: number, step: Step): number | undefined {
  const { items } = message;
  const skip = (from: number): number =>
    is(items[from + step], "the", "a", "unit:star") ? from + 2 * step : from + step;
  const link = items[skip(last)];
  const isOr = is(link, "or") || link?.text === "ni";
  if (!isOr && (!is(link, "and") || is(link, "but"))) return undefined;
  const at = skip(skip(last));
  const [item, beyond] = [items[at], items[skip(at)]];
  if (!item || !wishOf(item)) return undefined;
  const isListed = isBreak(beyond) || is(beyond, "and", "or", "please");
  return isOr || (isListed && (!wishValuedBy(item) || isInHand(message, item))) ? at : undefined;
}

function waivedBy(message: Message, cue: number): number[] {
  const target = targetOf(message, cue);
  if (target === undefined || !isGivenUp(message, cue, target)) return [];
  const waived: number[] = [];
  let at: number | undefined = target;
  while (at !== undefined && waived.length < REACH) {
    waived.push(at);
    at = listedAfter(message, at, target < cue ? -1 : 1);
  }
  // "The budget of $300" is one wish, by name and by value.
  const value = wishNamedBy(message.items[target]) && wishBeside(message, target, 1);
  const item = value ? message.items[value] : undefined;
  const isSame = item && holds(item, "money", "time") && isInHand(message, item);
  return value && isSame && wishOf(item) === wishOf(message.items[target]) ? [value] : waived;
}

/** The positions of the wishes that are given up. */
export function waivedIn(message: Message): number[] {
  return message.items.flatMap((item, at) =>
    is(item, "waive", "needless", "indifferent") ? waivedBy(message, at) : [],
  );
}

/** A mark is left for each, so that "drop the nonstop flight" does not become "drop the flight". */
export function withoutWaived(message: Message, waived: number[]): Message {
  if (waived.length === 0) return message;
  const positions = new Set(waived);
  const items = message.items.map((item, at) =>
    positions.has(at) ? { ...item, entity: undefined, tags: new Set(["waived"]) } : item,
  );
  return messageWith(message, items);
}
