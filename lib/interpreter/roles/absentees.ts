import type { Item } from "../grammar/entities";
import type { PartyMention } from "../intent/intent";
import { is, isUnknown } from "../words/word";
import { withJoiners } from "./joiners";
import { before, holds, type Message, messageWith } from "./message";
import { partyIn } from "./party";

// "My wife isn't coming" and "one of us dropped out" count those who stay behind.

function isOfSubject(item: Item): boolean {
  const isSmallWord = is(
    item,
    "my",
    "the",
    "of",
    "ofUs",
    "measure",
    "descriptor",
    "filler",
    "only",
    "number",
    "self",
    "exists",
    "with",
  );
  const isVerb = is(item, "copula", "pluralCopula");
  const isLink = is(item, "and") && !is(item, "but");
  return (
    isSmallWord ||
    isUnknown(item) ||
    isVerb ||
    isLink ||
    is(item, "unit") ||
    holds(item, "count", "person")
  );
}

function without(message: Message, subject: Item[]): PartyMention | undefined {
  const { adults = 1, childAges = [] } = message.context.plan.party ?? {};
  const [stated] = subject.flatMap(({ entity, number }) =>
    entity?.type === "count" ? entity.count : (number ?? []),
  );
  const countOf = (nouns: Item[], all: number): number =>
    nouns.length > 0 ? (stated ?? (nouns.some((it) => is(it, "plural")) ? all : nouns.length)) : 0;
  const young = subject.filter((it) => is(it, "unit:child", "unit:infant"));
  const grown = subject.filter(
    (it) =>
      is(it, "unit:companion", "unit:adult", "unit:person") ||
      (it.entity?.type === "count" && it.entity.unit === "person"),
  );
  const [fewerChildren, fewerAdults] = [countOf(young, childAges.length), countOf(grown, 2)];
  const party = {
    ...(fewerAdults > 0 && adults > fewerAdults && { adults: adults - fewerAdults }),
    ...(fewerChildren > 0 &&
      childAges.length >= fewerChildren && { children: childAges.length - fewerChildren }),
  };
  return Object.keys(party).length > 0 ? party : undefined;
}

/** The party that a message gives, less anyone who it says is not coming. */
export function partyLeftIn(message: Message): PartyMention | undefined {
  const { items } = message;
  // "Isn't coming until Friday" is coming.
  const at = items.findIndex(
    (it, index) => is(it, "absent") && !is(items[index + 1], "until", "back", "to", "on", "before"),
  );
  if (at < 0) return withJoiners(message, partyIn(message));
  const lead = before(message, at, (it) => !isOfSubject(it));
  // In "two adults and the kids are staying home" the adults travel.
  const link = lead.findIndex((it) => is(it, "and"));
  const subject =
    link >= 0 && lead.slice(link).some((it) => holds(it, "count")) ? lead.slice(0, link) : lead;
  const rest = items.filter((it, index) => index !== at && !subject.includes(it));
  const [left, said] = [without(message, subject), partyIn(messageWith(message, rest))];
  if (!left || !said) return left ?? said;
  const isCounted = said.adults !== undefined || said.people !== undefined;
  return { ...said, ...(!isCounted && left), children: said.children ?? left.children };
}
