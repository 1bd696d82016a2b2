import { legsOf } from "@/lib/travel/itinerary";
import { keyOf } from "@/lib/travel/places/spelling";
import type { Item } from "../grammar/entities";
import type { Notice } from "../intent/intent";
import { is } from "../words/word";
import type { Message } from "./message";
import { after, before, endsClause, holds, messageWith, saidAs, says } from "./message";
import { placesOf } from "./places";

// A party flies together, so "my wife is flying from Denver" must not move everyone's origin.

function isOtherTraveler(item: Item | undefined): boolean {
  return is(item, "unit:companion", "unit:child", "someone") || holds(item, "person");
}

/** The words of an origin's clause as far as the origin, if their subject is someone else. */
function othersClause(message: Message, at: number): Item[] {
  const lead = before(message, at, (it) => endsClause(it) || holds(it, "place", "dates"));
  const trail = after(
    message,
    at,
    (it) => endsClause(it) || is(it, "self", "we", "for", "to") || holds(it, "place", "dates"),
  );
  const clause = [...lead.toReversed(), ...message.items.slice(at, at + 1), ...trail];
  // 我 before her is "my".
  const subject = clause.findIndex((it) => !is(it, "my", "the", "self", "a", "too"));
  const [link, other] = before(message, at - lead.length);
  const isJoined = is(link, "and") && (is(other, "self") || isOtherTraveler(other));
  const isWithSpeaker = clause
    .slice(subject + 1)
    .some((it) => is(it, "self", "we", "with", "want") && !is(it, "joining"));
  // "Two from Boston and one from Chicago".
  const isOfThings = is(
    clause[subject + 1],
    "product",
    "legWord",
    "unit:day",
    "unit:night",
    "unit:week",
  );
  const isCounted =
    !isOfThings &&
    (is(clause[subject], "number") ||
      (holds(clause[subject], "count") && is(link, "and", "comma")));
  return (isOtherTraveler(clause[subject]) || isCounted) && !isJoined && !isWithSpeaker
    ? clause
    : [];
}

/** The words that start some travelers somewhere other than the rest. */
function separateOriginsIn(message: Message): Item[] {
  const { plan } = message.context;
  const origins = placesOf(message)
    .filter(({ role }) => role === "origin")
    .map(({ text, at }) => ({ text, clause: othersClause(message, at) }));
  // "My parents leave from Denver" may be said of the whole party.
  const isNamed = says(message, "unit:companion");
  const isOneOfParty = ((plan.party?.adults ?? 1) > 1 || isNamed) && !says(message, "plural");
  const isShared = (isOneOfParty || says(message, "joining", "too")) && !says(message, "change");
  const own = origins.find(({ clause }) => clause.length === 0) ?? (origins[1] && origins[0]);
  const ours = own?.text ?? (isShared ? legsOf(plan)[0]?.from?.name : undefined);
  return origins.flatMap(({ text, clause }) => (ours && keyOf(ours) !== keyOf(text) ? clause : []));
}

export function withoutSeparateOrigin(message: Message): Message {
  const separate = separateOriginsIn(message);
  if (separate.length === 0) return message;
  return messageWith(
    message,
    message.items.filter((it) => !separate.includes(it)),
  );
}

export function separateTripOffers(message: Message): Notice[] {
  return separateOriginsIn(message).flatMap((item) =>
    holds(item, "place") ? { type: "offer_separate_trip", from: saidAs(message, item) } : [],
  );
}
