import { destinationOf } from "@/lib/travel/itinerary";
import type { Item } from "../grammar/entities";
import { isOdd } from "../grammar/name-runs";
import { PLACE_FIELDS, wasAsked } from "../intent/expectations";
import { is, isUnknown } from "../words/word";
import {
  after,
  before,
  endsClause,
  entitiesOf,
  holds,
  type Message,
  messageWith,
  says,
  upTo,
} from "./message";

// "My boss lives in Denver" says where somebody else is, and nothing of where the trip goes.

/** Positions among the items: of the person spoken of, of the place, and just past the remark. */
type Remark = { subject: number; place: number; next: number };

function isSomeone(message: Message, item: Item | undefined): boolean {
  const isNamed = holds(item, "person") || (message.baseLanguage !== "zh" && isOdd(message, item));
  return isNamed || is(item, "someone", "unit:companion", "unit:child");
}

function isOfTravel(item: Item | undefined): boolean {
  return is(item, "product", "act:book", "want", "leave", "arrive", "change", "joining", "pickUp");
}

function remarkOn(message: Message, place: number): Remark | undefined {
  const lead = before(message, place, endsClause);
  // "Lives" is a subject only where it has no other.
  const reach = lead.findIndex(
    (it, index) => isSomeone(message, it) && !isSomeone(message, lead[index + 1]),
  );
  const link = lead.slice(0, reach + 1);
  const isPlain = (it: Item): boolean =>
    isUnknown(it) ||
    isSomeone(message, it) ||
    is(it, "dwells", "filler", "asking", "in", "from", "near", "the", "airport");
  const isLocated = is(lead[0], "dwells") || link.some((it) => is(it, "in", "from", "near"));
  if (!isLocated || !link.some((it) => is(it, "dwells"))) return undefined;
  if (!link.slice(0, -1).every((it) => isPlain(it) && !isOfTravel(it))) return undefined;
  const rest = after(message, place, endsClause);
  // 在 is "is in" and a mere "in" as well: 帮老板在深圳订酒店.
  if (message.baseLanguage === "zh" && upTo(rest, (it) => is(it, "self", "we")).some(isOfTravel))
    return undefined;
  const goesOn = (it: Item): boolean =>
    !is(it, "self", "we", "polite") &&
    (holds(it, "dates") || is(it, "until", "on", "for", "in", "filler", "unit:person"));
  const next = place + 1 + upTo(rest, (it) => !goesOn(it)).length;
  return { subject: place - 1 - reach, place, next };
}

function leadOf(message: Message, { subject }: Remark): Item[] {
  return before(message, subject).filter((it) => !is(it, "my", "the", "descriptor"));
}

/** "Me and my wife are in Boston" is where the trip starts. */
function includesSpeaker(message: Message, remark: Remark): boolean {
  const lead = leadOf(message, remark);
  const [link, other] = is(lead[0], "self") ? lead.slice(1) : lead;
  return is(link, "and") && !is(link, "but") && is(other, "self");
}

/** "And I want to visit her", "fly me there", but not "is there a pool?". */
export function headsThere({ items }: Message): boolean {
  return items.some((it, at) => is(it, "thither") && !is(items[at - 1], "copula", "pluralCopula"));
}

export function hasDestination({ context }: Message): boolean {
  const isAsked = wasAsked(context, ...Object.values(PLACE_FIELDS));
  return !isAsked && destinationOf(context.plan) !== undefined;
}

/** The person goes with the remark, unless they travel: "with my wife, who lives in Boston". */
function startOf(message: Message, remark: Remark): number {
  const [cue] = leadOf(message, remark);
  const travels = is(cue, "with", "for", "add") || says(message, "joining");
  return remark.subject + Number(travels);
}

/** Leaves out remarks on where others are, but for one that is all there is to say where to go. */
export function withoutAsides(message: Message): Message {
  const places = entitiesOf(message, "place").map(([, at]) => at);
  const remarks = places.flatMap((at) => remarkOn(message, at) ?? []);
  if (remarks.length === 0) return message;
  const namesAnother = places.some(
    (at) => !remarks.some((it) => it.place === at) && !is(message.items[at - 1], "from"),
  );
  const isVisit = !namesAnother && headsThere(message);
  const isSettled = namesAnother || hasDestination(message);
  const items: (Item | undefined)[] = [...message.items];
  for (const remark of remarks) {
    const cue = message.items[remark.place - 1];
    const isCorrection = !namesAnother && leadOf(message, remark).some((it) => is(it, "change"));
    const role = includesSpeaker(message, remark) ? "from" : isVisit ? "to" : undefined;
    if (role && cue) items[remark.place - 1] = { ...cue, tags: new Set([role]) };
    else if (isSettled && !isCorrection && !says(message, "thence"))
      items.fill(undefined, startOf(message, remark), remark.next);
  }
  return messageWith(
    message,
    items.filter((it) => it !== undefined),
  );
}
