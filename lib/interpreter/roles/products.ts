import { type Kind, kindSchema } from "@/lib/travel/offer";
import { firstPart } from "@/lib/travel/plan";
import type { Item } from "../grammar/entities";
import type { Intent } from "../intent/intent";
import { hasSeveralParts } from "../intent/towns";
import { is, isBreak, isUnknown } from "../words/word";
import {
  after,
  before,
  cueBefore,
  endsClause,
  entitiesOf,
  holds,
  isNegated,
  isQuestion,
  type Message,
  productOf,
  says,
} from "./message";

type Products = Pick<Intent, "products" | "droppedProducts">;

export function productsInHand({ context }: Message): Kind[] {
  return kindSchema.options.filter((kind) => firstPart(context.plan, kind));
}

/** "House music", "my car" and "train tickets" are not ours to book. */
function isSomethingElse({ items, baseLanguage }: Message, at: number): boolean {
  const [previous, next] = [items[at - 1], items[at + 1]];
  const isNoun = is(previous, "a", "descriptor") || holds(previous, "count");
  const describesNext =
    is(next, "elsewhere") || (isUnknown(next) && baseLanguage === "en" && !isNoun);
  return (
    describesNext || is(previous, "my", "elsewhere", "transport", "hint:hotel", "product:hotel")
  );
}

/** Whether a word with other lives means its product here. */
function isHintTaken(message: Message, at: number, hasOthers: boolean): boolean {
  const { items, baseLanguage } = message;
  const isAlone = !hasOthers && !says(message, "elsewhere");
  if (isSomethingElse(message, at)) return false;
  // One stays somewhere at the end of a flight, too.
  if (is(items[at], "stay", "checkIn") && baseLanguage !== "zh") return isAlone;
  if (!is(items[at], "hint:flight")) return true;
  if (says(message, "transport") || is(cueBefore(message, at), "in")) return false;
  const isRouted = entitiesOf(message, "place").some(([, it]) => is(items[it - 1], "to", "from"));
  return isRouted || (isAlone && !items.some(isUnknown));
}

function isDropped(message: Message, at: number): boolean {
  const rest = after(message, at, endsClause);
  // "Drop the return flight" drops one leg.
  if (is(message.items[at], "back") || rest.some((it) => is(it, "waived"))) return false;
  if (message.baseLanguage === "zh" && rest.some((it) => is(it, "remove")) && rest.length <= 2)
    return true;
  // "The hotel is sorted", "el carro ya no hace falta".
  const verdict = rest.filter(
    (it) => !is(it, "copula", "pluralCopula", "filler", "product", "hint") || is(it, "needless"),
  );
  if (
    verdict.length === 1 &&
    is(verdict[0], "needless", "arranged") &&
    before(message, at, endsClause).every((it) =>
      is(it, "the", "a", "my", "change", "filler", "self"),
    )
  )
    return true;
  const lead = before(message, at, endsClause).find(
    (it) =>
      !is(it, "the", "a", "my", "any", "only", "want", "hint:car", "of", "for", "act:book") ||
      is(it, "remove"),
  );
  const isAll = rest
    .filter((it) => !/^(needed|required|necessary)$/.test(it.text))
    .every(
      (it) =>
        is(
          it,
          "filler",
          "onward",
          "act:thanks",
          "or",
          "not",
          "a",
          "product",
          "hint",
          "afterAll",
          "please",
          "too",
        ) && it.text !== "off",
    );
  // "Forget the hotel and the car".
  const link = at - 1 - Number(is(message.items[at - 1], "the", "a", "my"));
  const isListed =
    is(message.items[link], "and", "or") &&
    !is(message.items[link], "but") &&
    productOf(message.items[link - 1]);
  if (isAll && isListed) return isDropped(message, link - 1);
  const isCancelled = is(lead, "act:cancel_trip") && productsInHand(message).length > 1;
  return isAll && (is(lead, "remove", "not") || isCancelled);
}

/** "Just a hotel", "flights only". */
function isSole(message: Message, at: number): boolean {
  const lead = before(message, at).find((it) => !is(it, "the", "a", "want", "filler", "act:book"));
  const rest = after(message, at);
  const isQualified = rest.some(
    (it) =>
      holds(it, "time", "airline", "money") ||
      is(it, "with", "nonstop", "until", "untilThen", "arrive"),
  );
  return (
    (is(lead, "only") && !isQualified) ||
    (is(rest[0], "only") && rest.length === 1 && isBreak(message.items[at - 1]))
  );
}

/** "Flights and car only". */
function areSole(message: Message, [first, ...rest]: number[]): boolean {
  const last = rest.at(-1);
  if (first === undefined || last === undefined) return false;
  const isList = message.items
    .slice(first, last)
    .every((it) => productOf(it) ?? is(it, "and", "the", "a"));
  const trail = after(message, last);
  return (
    isList &&
    (trail.length === 0 ? isSole(message, first) : trail.length === 1 && is(trail[0], "only"))
  );
}

/** A bed at a friend's, or a borrowed car, takes the place of ours. */
function providedIn(message: Message): Kind[] {
  const { items, context } = message;
  const isPartial =
    hasSeveralParts(context.plan) ||
    isQuestion(message) ||
    message.words.some((it) => is(it, "unit:night", "unit:day")) ||
    items.some((it) => holds(it, "dates", "portion", "place"));
  if (isPartial || productsInHand(message).length < 2) return [];
  const isHosted = items.some((item, at) => {
    const [link, ...rest] = after(message, at);
    const host = rest.find((it) => !is(it, "my", "a"));
    const isGuest =
      is(item, "stay") &&
      is(link, "with", "at") &&
      is(host, "unit:companion", "someone") &&
      !says(message, "product:hotel", "unit:room");
    return (isGuest || is(item, "hosted")) && !isNegated(message, at);
  });
  return [
    ...(isHosted ? ["hotel" as const] : []),
    ...(says(message, "carless") ? ["car" as const] : []),
  ];
}

/** "We fly home on Tuesday", said of a stay or a car, gives its day and asks for no flight. */
function isOwnFlight(message: Message, at: number): boolean {
  const { items } = message;
  const inHand = productsInHand(message);
  const isOurs = is(items[at], "go", "leave") || is(items[at - 1], "my");
  return (
    productOf(items[at]) === "flight" &&
    isOurs &&
    inHand.length > 0 &&
    !inHand.includes("flight") &&
    items.some((it) => holds(it, "dates", "time") || is(it, "unit:day")) &&
    !items.some((it) => holds(it, "place") || is(it, "add", "too", "act:book"))
  );
}

/** "From the hotel to the parks" and "near my hotel" name a spot, and ask for no room. */
function isLandmark(message: Message, at: number): boolean {
  const [owner, link] = before(message, at);
  const inHand = productsInHand(message);
  return (
    productOf(message.items[at]) === "hotel" &&
    inHand.length > 0 &&
    !inHand.includes("hotel") &&
    is(owner, "the", "my") &&
    is(link, "from", "to", "near") &&
    !before(message, at).some((it) => is(it, "add", "onward", "change"))
  );
}

/** 提供租车的酒店 and 有租车服务 are said of a hotel that has a rental desk. */
function isHotelService(message: Message, at: number): boolean {
  if (productOf(message.items[at]) !== "car" || !says(message, "product:hotel")) return false;
  const { start = 0, end } = message.items[at] ?? {};
  return (
    /提供[^，。,？?]*$/.test(message.text.slice(0, start)) ||
    /^服[务務]/.test(message.text.slice(end))
  );
}

function starsOf({ entity }: Item): Kind | undefined {
  return entity?.type === "count" && entity.unit === "star" ? "hotel" : undefined;
}

export function productsOf(message: Message): Products {
  const { items } = message;
  const inHand = productsInHand(message);
  const hasOthers = inHand.length > 0 || says(message, "product");
  const named = items.flatMap((item, at) => {
    const kind = productOf(item) ?? (says(message, "elsewhere") ? undefined : starsOf(item));
    const isTaken = !is(item, "hint") || is(item, "product") || isHintTaken(message, at, hasOthers);
    const isInPassing =
      isOwnFlight(message, at) || isLandmark(message, at) || isHotelService(message, at);
    return kind && isTaken && !isInPassing ? [{ kind, at }] : [];
  });
  // "There is no hotel there, so find me a hotel nearby" has none to give up.
  const isAskedAfter = (kind: Kind, at: number): boolean =>
    !inHand.includes(kind) &&
    named.some(
      (it) =>
        it.kind === kind &&
        it.at > at &&
        is(items[it.at], "product") &&
        before(message, it.at).some((word) => is(word, "a", "measure")),
    );
  const dropped = [
    ...named
      .filter(({ at, kind }) => isDropped(message, at) && !isAskedAfter(kind, at))
      .map(({ kind }) => kind),
    ...providedIn(message).filter((kind) => inHand.includes(kind)),
  ];
  const wanted = named.map(({ kind }) => kind).filter((kind) => !dropped.includes(kind));
  // 机酒 is one word for a flight and a hotel.
  if (items.some((item) => is(item, "product:flight") && is(item, "product:hotel")))
    wanted.push("hotel");
  const products = [...new Set(wanted)];
  const isOnly =
    products.length === 1
      ? named.some(({ at }) => isSole(message, at))
      : areSole(
          message,
          named.map(({ at }) => at),
        );
  const others = isOnly ? inHand.filter((kind) => !products.includes(kind)) : [];
  return { products, droppedProducts: [...new Set([...dropped, ...others])] };
}
