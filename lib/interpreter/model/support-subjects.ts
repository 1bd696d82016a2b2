import type { OptionRef } from "@/lib/commands/command";
import { isSameCity, placeOfPart } from "@/lib/travel/itinerary";
import { kindOfPartId, partsOfKind } from "@/lib/travel/plan";
import type { Item } from "../grammar/entities";
import { townOf } from "../intent/towns";
import { is } from "../words/word";
import type { Span } from "./evidence";
import { hasCue, isInQuestion } from "./evidence";
import type { Grounds, Support } from "./grounds";
import { unread } from "./grounds";
import type { Cue } from "./sendable";
import { DROPPING } from "./sendable";

// Whether the words are about the card or the part that a command points at.

/** A question chooses nothing, and a card's number cannot be another than the one that was said. */
export function choice(refs: OptionRef[], quote: Span, grounds: Grounds): Support {
  const { message, quoted } = grounds;
  const isRequest = hasCue(quoted, ["polite", "please", "want", "act:select", "act:book"]);
  const isAsking = isInQuestion(message, quote) && hasCue(quoted, ["asking", "wh"]);
  if (isAsking && !isRequest) return "none";
  const kinds = refs.flatMap(({ kind, partId }) => kind ?? (partId ? kindOfPartId(partId) : []));
  const isOfOtherPart = kinds.length === 1 && !isSpokenOf(kinds[0] ?? "", message.items);
  if (isOfOtherPart && hasCue(quoted, ["product"])) return "none";
  const superlatives = quoted.filter((it) => is(it, "extreme"));
  const isOtherExtreme = refs.some(
    ({ extreme }) =>
      typeof extreme === "string" &&
      superlatives.length > 0 &&
      !superlatives.some((it) => is(it, `extreme:${extreme}`)),
  );
  if (isOtherExtreme && refs.length === 1) return unread(grounds);
  // A bare number may as well be part of a wish.
  const pointers: Cue[] = ["ordinal", "last", "extreme", "carClass"];
  const names: Cue[] = ["entity:shown", "entity:airline", "entity:time"];
  if (!isRequest && !hasCue(quoted, [...pointers, ...names])) return "inferred";
  const said = quoted.flatMap((item) => (is(item, "ordinal") ? [item.ordinal] : []));
  const isOther = refs.every(({ position }) => position && !said.includes(position));
  if (said.length === 0 || !isOther) return "stated";
  return hasCue(quoted, ["last", "extreme", "not", "from", "nonstop"])
    ? "inferred"
    : unread(grounds);
}

function isSpokenOf(kind: string, items: Item[]): boolean {
  return items.some(({ tags }) => tags.has(`product:${kind}`) || tags.has(`hint:${kind}`));
}

/** Words that drop one kind of part cannot drop another. */
export function removal(partId: string, grounds: Grounds): Support {
  if (isSpokenOf(kindOfPartId(partId), grounds.message.items)) return "stated";
  if (hasCue(grounds.quoted, ["only", "entity:place", "overland"])) return "inferred";
  const isDropping = grounds.isForeign || hasCue(grounds.quoted, [...DROPPING, "stay"]);
  return isDropping && !hasCue(grounds.quoted, ["product"]) ? unread(grounds) : "none";
}

/** A place alone begins a trip, but does not add to one. */
export function addition(kind: string, grounds: Grounds): Support {
  const { plan, wished, quoted, isForeign } = grounds;
  if (isSpokenOf(kind, wished) || plan.parts.length === 0) return "stated";
  const isFurther = plan.parts.some((part) => part.kind === kind);
  if (!isFurther) return hasCue(quoted, ["product"]) && !isForeign ? "none" : unread(grounds);
  return isForeign || hasCue(wished, ["entity:place"]) ? "inferred" : "none";
}

/** Of several stays or cars, the one in the only town that was named is meant. */
export function town(partId: string, { plan, quoted, message }: Grounds): Support {
  const named = quoted.flatMap(({ entity }) =>
    entity?.type === "place" ? [townOf(entity.text, message.context)] : [],
  );
  // Nights that one town gains, another loses, and "only Paris" is about the others too.
  const bearsOnOthers: Cue[] = [
    "only",
    "entity:dates",
    "entity:portion",
    "unit:night",
    "unit:day",
    "rest",
  ];
  if (named.length !== 1 || hasCue(message.items, bearsOnOthers)) return "stated";
  const there = partsOfKind(plan, kindOfPartId(partId)).filter((part) =>
    isSameCity(placeOfPart(plan, part), named[0]),
  );
  const isOther = there.length > 0 && there.every(({ id }) => id !== partId);
  return isOther && !hasCue(quoted, ["same", "each", "too"]) ? "none" : "stated";
}
