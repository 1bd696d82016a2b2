import { ADULT_AGE } from "@/lib/travel/party";
import type { Item } from "../grammar/entities";
import { wasAsked } from "../intent/expectations";
import type { PartyMention } from "../intent/intent";
import type { Unit } from "../lexicon/tags";
import { is } from "../words/word";
import {
  after,
  before,
  clauseAround,
  cueBefore,
  endsClause,
  entitiesOf,
  holds,
  isNegated,
  type Message,
  says,
} from "./message";

/** "To see my two kids", "visitar a mis hijos". */
function isCalledOn(message: Message, at: number): boolean {
  const lead = before(message, at).filter((it) => !is(it, "descriptor") && !holds(it, "count"));
  const [owner, link, verb] = lead;
  const cue = message.baseLanguage === "es" && is(link, "to") ? verb : link;
  return is(owner, "my") && (is(cue, "act:show") || (is(cue, "thither") && is(cue, "go")));
}

function counted(message: Message, ...units: Unit[]): number[] {
  return entitiesOf(message, "count").flatMap(([it, at]) =>
    units.includes(it.unit) && !isCalledOn(message, at) ? it.count : [],
  );
}

function total(counts: number[]): number | undefined {
  return counts.length > 0 ? counts.reduce((sum, count) => sum + count) : undefined;
}

/** Whether a number stands before this noun, so that it has been counted already. */
function isCounted(message: Message, at: number): boolean {
  const lead = before(message, at).find(
    (it) => !is(it, "descriptor", "dash", "measure", "more", "lap", "unit:infant"),
  );
  return lead?.entity?.type === "count" && lead.entity.unit !== "night";
}

/** "With my wife" travels; "visiting my aunt" does not. */
function comesAlong(message: Message, at: number): boolean {
  const cue = before(message, at).find(
    (it) =>
      !is(it, "the", "my", "descriptor") &&
      !holds(it, "ages", "count") &&
      !(is(it, "self") && message.baseLanguage === "zh"),
  );
  // "Staying with friends" names the hosts.
  const lead = before(message, at, endsClause);
  if (
    is(cue, "with") &&
    lead.some((it) => is(it, "stay")) &&
    !clauseAround(message, at).some((it) => is(it, "product:hotel", "unit:room"))
  )
    return false;
  // "I'll drive back with a friend" is no part of the trip that we book.
  if (is(cue, "with") && lead.some((it) => is(it, "oneWay") && /^(driv|ride)/.test(it.text)))
    return false;
  const next = after(message, at).find((it) => !holds(it, "person"));
  const isListed = is(message.items[at - 2], "comma") || is(message.items[at - 1], "comma");
  return (
    is(cue, "with", "and", "for", "add") ||
    is(next, "and", "joining") ||
    (isListed && says(message, "self"))
  );
}

/** People named with no number: one each, or two for a plural. */
function named(message: Message, isOne: (item: Item) => boolean): number[] {
  return message.items.flatMap((item, at) => {
    if (!isOne(item) || isCounted(message, at) || isNegated(message, at)) return [];
    // "Let's book that baby".
    if (isCalledOn(message, at) || is(message.items[at - 1], "this")) return [];
    // 大 and 小 are people only when counted, as in 两大一小.
    if (item.text.length === 1) return [];
    const isChild = !is(item, "unit:companion");
    const hasAge = holds(message.items[at + 1], "ages") || holds(message.items[at - 1], "ages");
    const isVisited =
      is(cueBefore(message, at), "go", "act:show") || is(message.items[at + 1], "descriptor");
    // "My son is Leo" names one of the children who have been counted.
    const isNamed = after(message, at).some((it) => holds(it, "person"));
    if (isChild && isNamed && message.context.plan.party?.childAges?.length) return [];
    if (isChild ? isVisited && !hasAge : !comesAlong(message, at)) return [];
    // "Vegas, baby!"
    const previous = before(message, at, (it) => is(it, "stop")).find((it) => !is(it, "comma"));
    const isCheer = item.text === "baby" && holds(previous, "place");
    if (isCheer && after(message, at).length === 0) return [];
    return is(item, "plural", "twins") ? 2 : 1;
  });
}

/** How many children there are, which their ages alone do not say: more may be untold. */
function childCountIn(message: Message, ageCount: number): number | undefined {
  const { items, context } = message;
  const numbers = counted(message, "child", "infant");
  const unnumbered = named(message, (it) => is(it, "unit:child", "unit:infant", "twins"));
  if (numbers.length === 0) {
    if (wasAsked(context, "party.childAges", "party.lapInfants")) return undefined;
    // "The kids" are as many as their ages.
    if (unnumbered.includes(2) && ageCount > 1) return ageCount;
  }
  // "Two kids, the boy is 5" names one of the two again, but "two kids and baby" adds one.
  const babies = numbers.length > 0 ? named(message, (it) => is(it, "unit:infant")) : unnumbered;
  const mentioned = total([...numbers, ...babies]);
  // In "a baby and a five-year-old" the age is a child of its own.
  const apart = entitiesOf(message, "ages").filter(
    ([, at]) => is(items[at - 1], "a", "my") && !is(items[at + 1], "unit"),
  );
  const extra = numbers.every((it) => it === 1) ? apart.length : 0;
  return mentioned === undefined ? undefined : Math.max(mentioned + extra, ageCount);
}

/** `grown` counts sons and daughters who are old enough to be adults. */
function childrenIn(
  message: Message,
): Pick<PartyMention, "children" | "childAges"> & { grown: number } {
  const said = entitiesOf(message, "ages").flatMap(([it]) => it.ages);
  const ages = said.filter((age) => age < ADULT_AGE);
  const count = childCountIn(message, said.length);
  const areAlike = says(message, "twins") || (count === 2 && says(message, "both"));
  const childAges = areAlike && ages.length === 1 ? [...ages, ...ages] : ages;
  const grown = count ? said.length - ages.length : 0;
  return {
    children: count && count - grown,
    childAges: ages.length > 0 ? childAges : undefined,
    grown,
  };
}

/** "Two people and a child" leaves the child out of the two; "four, with two kids" does not. */
function arePeopleAdults(message: Message): boolean {
  return entitiesOf(message, "count").some(([{ unit }, at]) => {
    const [noun, link, next] = after(message, at);
    return unit === "person" && is(noun, "unit") && is(link, "and") && holds(next, "count");
  });
}

function adultsIn(message: Message, hasChildren: boolean): Pick<PartyMention, "adults" | "people"> {
  const stated = total(counted(message, "adult"));
  const people = counted(message, "person", "ticket").at(-1);
  if (stated !== undefined) return { adults: stated };
  if (people !== undefined) return arePeopleAdults(message) ? { adults: people } : { people };
  const numbered = entitiesOf(message, "count").flatMap(([it, at]) =>
    it.unit === "companion" && (it.count > 1 || comesAlong(message, at)) ? it.count : [],
  );
  const companions = total([...numbered, ...named(message, (it) => is(it, "unit:companion"))]);
  if (companions) {
    // "A ticket for my boss" leaves the speaker at home.
    const isForOthers = message.items.some(
      (item, at) =>
        is(item, "unit:companion") &&
        is(cueBefore(message, at), "for") &&
        !after(message, at)
          .slice(0, 2)
          .some((it) => is(it, "self")),
    );
    return { adults: companions + Number(!isForOthers) };
  }
  if (says(message, "couple")) return { adults: 2 };
  if (says(message, "alone")) return { adults: 1 };
  const isLoneParent = hasChildren && says(message, "self") && !says(message, "we");
  return isLoneParent && message.context.plan.party?.adults === undefined ? { adults: 1 } : {};
}

export function partyIn(message: Message): PartyMention | undefined {
  const { grown, ...children } = childrenIn(message);
  const adults = adultsIn(message, Boolean(children.children ?? children.childAges));
  const lapAt = message.items.findIndex((item) => is(item, "lap"));
  const isLapAsked = wasAsked(message.context, "party.lapInfants");
  const hasSeat = says(message, "ownSeat") || (isLapAsked && says(message, "hint:flight"));
  const onLap = lapAt >= 0 ? !isNegated(message, lapAt) : hasSeat ? false : undefined;
  if (isLapAsked && onLap !== undefined && !says(message, "unit:adult")) return { onLap };
  const isAddition = entitiesOf(message, "count").some(
    ([{ unit, change }]) =>
      ["adult", "person", "ticket", "child", "infant"].includes(unit) && change === 1,
  );
  const party = { ...adults, ...children, onLap };
  if (grown > 0) party.adults = (adults.adults ?? 1) + grown;
  return Object.values(party).some((it) => it !== undefined) ? { ...party, isAddition } : undefined;
}
