import { destinationOf } from "@/lib/travel/itinerary";
import { ADULT_AGE } from "@/lib/travel/party";
import type { Item } from "../grammar/entities";
import type { PartyMention } from "../intent/intent";
import { is, isUnknown } from "../words/word";
import type { Message } from "./message";
import { after, before, endsClause, entitiesOf, holds } from "./message";

// "My wife is coming too" adds to the party in hand, where "me and my wife" states all of it.

function isJoiningAt({ items }: Message, at: number): boolean {
  if (is(items[at], "joining")) return !is(items[at - 1], "not");
  const next = items.slice(at + 1, at + 4);
  const isOfPerson = next.some((it) =>
    is(it, "unit:companion", "unit:child", "unit:infant", "couple"),
  );
  return is(items[at], "add") && isOfPerson;
}

/** The clause of each such cue, with the names before it that "and" joins. */
function joiningClause(message: Message, at: number): Item[] {
  const ends = (it: Item): boolean => is(it, "stop", "comma", "but");
  return [...before(message, at, ends).toReversed(), ...after(message, at, endsClause)];
}

function adultsAmong(items: Item[]): number {
  return items.reduce((sum, item, at) => {
    const { entity } = item;
    if (entity?.type === "count")
      return (
        sum +
        (["companion", "adult", "person"].includes(entity.unit) && !is(items[at + 1], "ofUs")
          ? entity.count
          : 0)
      );
    if (is(item, "couple")) return sum + 2;
    const isCounted = items.slice(Math.max(0, at - 2), at).some((it) => holds(it, "count"));
    // "Coming with my wife" names one who is going already.
    if (!is(item, "unit:companion") || isCounted || is(items[at - 2], "with")) return sum;
    // "Priya and her husband" are two.
    const [name, link, owner] = [items[at - 3], items[at - 2], items[at - 1]];
    const isPaired =
      /^(his|her|su)$/.test(owner?.text ?? "") &&
      is(link, "and") &&
      (isUnknown(name) || holds(name, "person"));
    return sum + (is(item, "plural") ? 2 : 1) + Number(isPaired);
  }, 0);
}

/** `said` is the party as the words would give it with no trip in hand. */
export function withJoiners(
  message: Message,
  said: PartyMention | undefined,
): PartyMention | undefined {
  const at = message.items.findIndex((_, index) => isJoiningAt(message, index));
  if (at < 0 || !destinationOf(message.context.plan) || said?.isAddition) return said;
  const clause = joiningClause(message, at);
  // "So that makes three of us" is the whole party.
  const isTotalled = entitiesOf(message, "count").some(
    ([{ unit }, index]) =>
      ["person", "adult", "ticket"].includes(unit) &&
      (!clause.some((it) => it === message.items[index]) ||
        is(message.items[index + 1], "ofUs") ||
        is(message.items[index - 1], "partyOf", "for")),
  );
  if (
    isTotalled ||
    clause.some(
      (it, index) =>
        is(it, "self") &&
        (is(clause[index + 1], "and") || (index > 1 && is(clause[index - 1], "and"))),
    )
  )
    return said;
  const grown = entitiesOf(message, "ages").flatMap(([it]) =>
    it.ages.filter((age) => age >= ADULT_AGE),
  );
  const hasChild = clause.some((it) => is(it, "unit:child", "unit:infant"));
  const adults = adultsAmong(clause) + (hasChild ? grown.length : 0);
  if (adults === 0 && !said?.children && !said?.childAges) return said;
  return {
    ...said,
    people: undefined,
    adults: adults || undefined,
    children: said?.children || undefined,
    isAddition: true,
  };
}
