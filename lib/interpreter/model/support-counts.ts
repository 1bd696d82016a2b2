import { decimalsOf, moneySchema } from "@/lib/travel/money";
import { SEAT_AGE } from "@/lib/travel/party";
import type { Item } from "../grammar/entities";
import { says } from "../roles/message";
import { is, isUnknown } from "../words/word";
import { hasCue } from "./evidence";
import type { Grounds, Support } from "./grounds";
import { countsOf, hintedBy, needs } from "./grounds";
import type { Cue } from "./sendable";

// Whether the words bear a price, or a number of people, rooms or stars.

const PEOPLE: Cue[] = [
  ...(["unit:adult", "unit:child", "unit:infant", "unit:person", "unit:companion"] as const),
  ...(["entity:count", "entity:ages", "entity:person", "alone", "couple", "twins"] as const),
  ...(["ofUs", "partyOf", "both", "joining", "absent", "lap", "ownSeat", "ownRoom"] as const),
];

export function amount(value: unknown, { wished, isForeign }: Grounds): Support {
  const { minor = 0, currency = "USD" } = moneySchema.safeParse(value).data ?? {};
  const limit = minor / 10 ** decimalsOf(currency);
  const said = wished.flatMap(({ entity, number }) =>
    entity?.type === "money" ? entity.amount : (number ?? []),
  );
  if (said.includes(limit)) return "stated";
  // A price for each person or night, times their number, or a figure that we cannot read.
  const isWorkedOut = said.some((each) => each > 9 && limit % each === 0 && limit / each < 31);
  const isRelative = said.length === 0 && (isForeign || hasCue(wished, ["than"]));
  return isWorkedOut || isRelative ? "inferred" : "none";
}

export function people(_: unknown, grounds: Grounds): Support {
  const { items } = grounds.message;
  const isOfPeople = ({ entity }: Item): boolean =>
    entity?.type !== "count" || !/night|day|week|month|star|stop/.test(entity.unit);
  if (hasCue(items.filter(isOfPeople), PEOPLE)) return "stated";
  if (hasCue(grounds.quoted, ["number"])) return "inferred";
  const isHinted = grounds.isForeign || hasCue(grounds.quoted, ["we", "someone", "with", "only"]);
  return isHinted ? "inferred" : "none";
}

/** The party grows by no more people than were spoken of. */
export function adults(value: unknown, grounds: Grounds): Support {
  const { message, plan, isForeign } = grounds;
  const held = plan.party?.adults ?? 1;
  const counts = countsOf(message.items, "adult", "person", "ticket", "companion", "other");
  const named = message.items.filter((it) => is(it, "unit:companion", "unit:child", "someone"));
  const [count] = counts;
  const isLoose = isForeign || says(message, "number", "couple", "unit:room");
  if (isLoose || (count === undefined && named.length === 0 && !says(message, "alone")))
    return people(value, grounds);
  const isRelative =
    says(message, "add", "more", "fewer", "joining", "absent", "remove", "with", "and", "too") ||
    message.items.some((it) => isUnknown(it) || (it.entity?.type === "count" && it.entity.change));
  // A plural, such as "my parents", is taken for two.
  const spokenOf = [...counts, ...named.map((it) => (is(it, "plural") ? 2 : 1))];
  const most = spokenOf.reduce(
    (total, each) => total + each,
    isRelative || named.length > 0 ? held : 0,
  );
  const isSmaller = says(message, "absent", "fewer") && !says(message, "joining", "add");
  return Number(value) > (isSmaller ? held : Math.max(most, 1)) ? "none" : people(value, grounds);
}

/** An age that is not known yet comes as 0. */
export function age(value: unknown, grounds: Grounds): Support {
  const said = grounds.message.items.flatMap(({ entity, number }) => {
    if (entity?.type === "ages") return entity.ages;
    return entity?.type === "count" ? entity.count : (number ?? []);
  });
  const isOther =
    Number(value) >= SEAT_AGE && !said.some((it) => Math.abs(it - Number(value)) <= 1);
  return isOther && !grounds.isForeign ? "none" : people(value, grounds);
}

export function rooms(value: unknown, grounds: Grounds): Support {
  const said = countsOf(grounds.wished, "room");
  const isWorkedOut = says(
    grounds.message,
    "more",
    "add",
    "too",
    "each",
    "ownRoom",
    "fewer",
    "remove",
  );
  if (said.length === 1 && said[0] !== 1 && !isWorkedOut)
    return said[0] === value ? "stated" : "none";
  return hintedBy("unit:room", "ownRoom", "entity:count", "each")(value, grounds);
}

export function stars(value: unknown, grounds: Grounds): Support {
  const { wished, quoted, message } = grounds;
  const said = countsOf(wished, "star");
  // "Better than 3 stars" is 4.
  const above = says(message, "than", "not", "after", "atLeast") ? said.map((it) => it + 1) : [];
  if (said.length > 0 && !says(message, "or", "to", "dash"))
    return [...said, ...above].includes(Number(value)) ? "stated" : "none";
  if (hasCue(wished, ["unit:star"])) return "stated";
  return hasCue(quoted, ["product:hotel", "hint:hotel", "prefer:better", "descriptor"])
    ? "inferred"
    : needs([])(value, grounds);
}
