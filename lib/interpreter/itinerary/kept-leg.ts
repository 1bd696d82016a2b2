import { legsOf } from "@/lib/travel/itinerary";
import type { FlightListing, Slice } from "@/lib/travel/offer";
import { flightNumbersOf } from "@/lib/travel/offer";
import { localTimeOf } from "@/lib/travel/time";
import type { Item } from "../grammar/entities";
import type { ReadingContext } from "../intent/context";
import type { Hours } from "../intent/intent";
import type { Step } from "../intent/step";
import { isSameGateway, townOf } from "../intent/towns";
import type { Message } from "../roles/message";
import { endsClause, entitiesOf, messageWith, says } from "../roles/message";
import { refsIn } from "../roles/references";
import { lengthsOf } from "../roles/stay";
import { clock, timesIn } from "../roles/times";
import { is, isBreak } from "../words/word";

// "I like the outbound on the first one, but want a later return" keeps one direction of a card.

/** The least that counts as earlier or later. */
const NOTICEABLE_MINUTES = 30;

function directionOf(clause: Message): 0 | 1 | undefined {
  if (says(clause, "back", "roundTrip")) return 1;
  const isWayThere = clause.items.some(
    (it, at) => is(it, "thither", "go") && isBreak(clause.items[at + 1]) && !is(it, "product"),
  );
  return isWayThere || says(clause, "outbound", "exit", "leave") ? 0 : undefined;
}

/** In "I like the first one, but want a later return" what is kept is the other direction. */
function keptDirectionOf(phrase: Message, phrases: Message[]): 0 | 1 | undefined {
  const changed = phrases.find(
    (it) =>
      it !== phrase && directionOf(it) !== undefined && says(it, "prefer", "dayPart", "act:more"),
  );
  if (directionOf(phrase) !== undefined || !changed || says(phrase, "product:hotel", "hint:car"))
    return directionOf(phrase);
  if (refsIn(phrase).length === 0 && entitiesOf(phrase, "time").length === 0) return undefined;
  return directionOf(changed) === 0 ? 1 : 0;
}

function minutesOf(slice: Slice | undefined): number {
  const [hour = 0, minute = 0] = localTimeOf(slice?.segments[0].departure.at ?? "")
    .split(":")
    .map(Number);
  return hour * 60 + minute;
}

function phrasesOf(message: Message): Message[] {
  const phrases: Item[][] = [[]];
  for (const item of message.items) {
    if (endsClause(item) || is(item, "with")) phrases.push([]);
    phrases.at(-1)?.push(item);
  }
  return phrases.map((items) => messageWith(message, items));
}

/** The card that the words point at, by its number, its airline or the hour of the kept leg. */
function cardIn(phrases: Message[], kept: Message, leg: number): FlightListing | undefined {
  const cards = kept.context.shown.flatMap(({ listing, isChosen }) =>
    listing.kind === "flight" ? { listing, isChosen } : [],
  );
  const [hour] = entitiesOf(kept, "time");
  if (hour) {
    const isPointed =
      is(kept.items[hour[1] - 1], "the", "this", "of") ||
      says(kept, "same", "this", "measure") ||
      is(kept.items[hour[1] + 1], "of");
    const leavesThen = ({ listing }: (typeof cards)[number]): boolean =>
      (minutesOf(listing.slices[leg]) - hour[0].minutes) % (12 * 60) === 0;
    return isPointed ? cards.find(leavesThen)?.listing : undefined;
  }
  const [ref] = [kept, ...phrases].flatMap(refsIn);
  const [airline] = entitiesOf(kept, "airline");
  if (ref?.position) return cards.at(ref.position > 0 ? ref.position - 1 : -1)?.listing;
  if (airline)
    return cards.find(({ listing }) => listing.slices[leg]?.segments[0].carrier === airline[0].code)
      ?.listing;
  if (ref?.extreme === "cheapest")
    return cards.toSorted((a, b) => a.listing.price.total.minor - b.listing.price.total.minor)[0]
      ?.listing;
  const chosen = cards.find(({ isChosen }) => isChosen);
  return (chosen ?? (says(kept, "same", "this") ? cards[0] : undefined))?.listing;
}

function hoursFor(others: Message[], slice: Slice): Hours[] {
  // "9:30 is too early" names the hour that is refused.
  const isComplaint = (it: Message): boolean =>
    it.items.some((item, at) => is(item, "prefer") && is(it.items[at - 1], "copula"));
  const asked = others.filter((it) => !says(it, "not", "remove", "act:reject") && !isComplaint(it));
  const stated = asked.flatMap((it) => timesIn(it, []));
  if (stated.length > 0) return stated.map(({ leg, ...hours }) => hours);
  const now = minutesOf(slice);
  if (others.some((it) => says(it, "prefer:later")))
    return [{ departAfter: clock(now + NOTICEABLE_MINUTES) }];
  return others.some((it) => says(it, "prefer:earlier"))
    ? [{ departBefore: clock(now - NOTICEABLE_MINUTES) }]
    : [];
}

/** A place or a day that the flights do not have already is a change, and no flight can be kept. */
function isNewToTrip({ entity }: Item, context: ReadingContext): boolean {
  const legs = legsOf(context.plan);
  if (entity?.type === "place") {
    const town = townOf(entity.text, context);
    return !legs.some(({ from, to }) => isSameGateway(from, town) || isSameGateway(to, town));
  }
  if (entity?.type !== "dates") return false;
  return !legs.some(({ date }) => date && Number(date.slice(-2)) === entity.first.day);
}

export function keptLegIn(message: Message): Step[] {
  const { items, context } = message;
  if (items.some((it) => isNewToTrip(it, context)) || lengthsOf(message).length > 0) return [];
  const phrases = phrasesOf(message);
  const isKept = (it: Message): boolean =>
    keptDirectionOf(it, phrases) !== undefined &&
    !says(it, "prefer", "not", "remove", "act:reject", "act:more") &&
    (!says(it, "dayPart") || says(it, "same")) &&
    (says(it, "same", "praise") || refsIn(it).length > 0 || entitiesOf(it, "time").length > 0);
  for (const kept of phrases.filter(isKept)) {
    const leg = keptDirectionOf(kept, phrases) ?? 0;
    const others = phrases.filter((it) => it !== kept && directionOf(it) !== leg);
    const card = cardIn(
      phrases.filter((it) => !others.includes(it) || !says(it, "prefer")),
      kept,
      leg,
    );
    const [same, other] = [card?.slices[leg], card?.slices[1 - leg]];
    if (!same || !other || card?.slices.length !== 2) continue;
    const mixed = others.find(
      (it) =>
        directionOf(it) !== undefined && !says(it, "prefer", "dayPart") && refsIn(it).length > 0,
    );
    const borrowed = mixed && cardIn([], mixed, 1 - leg)?.slices[1 - leg];
    const times = borrowed ? [] : hoursFor(others, other);
    if (
      !borrowed &&
      times.length === 0 &&
      !others.some((it) => says(it, "act:more", "change") && directionOf(it) !== undefined)
    )
      continue;
    return [
      { kind: "flight", ordinal: leg + 1, flightNumbers: flightNumbersOf(same.segments) },
      {
        kind: "flight",
        ordinal: 2 - leg,
        times,
        flightNumbers: borrowed && flightNumbersOf(borrowed.segments),
      },
    ];
  }
  return [];
}
