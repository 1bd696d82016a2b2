import { keyOf } from "@/lib/travel/places/spelling";
import type { Item } from "../grammar/entities";
import { is } from "../words/word";
import { after, before, endsClause, holds, type Message, messageWith, says } from "./message";
import { placesOf } from "./places";

// A party flies together, so "my wife is flying from Denver" must not move everyone's origin.

/** The clause of an origin, if one other traveler is all its subject and it names no other place. */
function companionsClause(message: Message, at: number): Item[] {
  const lead = before(message, at, endsClause);
  const clause = [
    ...lead.toReversed(),
    ...message.items.slice(at, at + 1),
    ...after(message, at, (it) => endsClause(it) || is(it, "self", "we", "for")),
  ];
  // 我 before her is "my".
  const subject = clause.find((it) => !is(it, "my", "the", "self"));
  const isOne = is(subject, "unit:companion", "unit:child") && !is(subject, "plural");
  const [link, other] = before(message, at - lead.length);
  const isJoined = is(link, "and") && is(other, "self", "unit:companion", "unit:child");
  const isAlone =
    !isJoined && !clause.slice(1).some((it) => is(it, "self", "we", "with", "want", "joining"));
  const isOnlyPlace = clause.filter((it) => holds(it, "place")).length === 1;
  return isOne && isAlone && isOnlyPlace ? clause : [];
}

/** The words that start one traveler somewhere other than the rest. */
export function partingIn(message: Message): Item[] {
  const { flight, party } = message.context.request;
  const origins = placesOf(message).filter(({ role }) => role === "origin");
  const isShared = (party?.adults ?? 1) > 1 && !says(message, "change");
  const last = origins.at(-1);
  const others = origins.at(-2)?.text ?? (isShared ? flight?.slices[0]?.from?.name : undefined);
  const isApart = last && others && keyOf(others) !== keyOf(last.text);
  return isApart ? companionsClause(message, last.at) : [];
}

export function withoutParting(message: Message): Message {
  const parting = partingIn(message);
  if (parting.length === 0) return message;
  return messageWith(
    message,
    message.items.filter((it) => !parting.includes(it)),
  );
}
