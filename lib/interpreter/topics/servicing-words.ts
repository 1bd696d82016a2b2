import type { Kind } from "@/lib/travel/offer";
import type { Place } from "@/lib/travel/place";
import { findPlaces } from "@/lib/travel/places/gazetteer";
import type { Item } from "../grammar/entities";
import type { Message } from "../roles/message";
import { after, before, endsClause, entitiesOf, productOf, says } from "../roles/message";
import { is } from "../words/word";
import { saysItStays } from "./settled-words";

/** What a message asks to have done to a trip that is already booked. It is never consent. */
export type Servicing = {
  /** "drop" is the softer word, which may as well be about a trip that is still being planned. */
  verb?: "cancel" | "drop" | "change" | "keep";
  /** The parts that the verb is about, and those that the message says are to stay. */
  kinds: Kind[];
  keptKinds: Kind[];

  /** It speaks of "the trip" or "my booking". */
  isOfWhole: boolean;
  /** It asks for one more of something, and not for one in place of another. */
  isAdditional: boolean;
  places: Place[];
};

const REMOVING = ["act:cancel_trip", "giveBack", "remove"] as const;

export function servicingIn(message: Message): Servicing {
  const verb = verbOf(message);
  const named = message.items.flatMap((item, at) => {
    const kind = productOf(item);
    return kind ? [{ kind, fate: fateOf(message, at, verb) }] : [];
  });
  const kindsTo = (fate: Fate): Kind[] => [
    ...new Set(named.filter((one) => one.fate === fate).map(({ kind }) => kind)),
  ];
  return {
    verb,
    kinds: kindsTo("follow"),
    keptKinds: kindsTo("stay"),

    isOfWhole: says(message, "trip", "booking", "act:trip_status"),
    isAdditional: says(message, "additional"),
    places: entitiesOf(message, "place").flatMap(([{ text }]) => findPlaces(text).slice(0, 1)),
  };
}

function verbOf(message: Message): Servicing["verb"] {
  const cancels = message.items.flatMap((item, at) =>
    is(item, "act:cancel_trip", "giveBack") ? at : [],
  );
  const isRefused = (at: number): boolean =>
    before(message, at)
      .slice(0, 3)
      .some((item) => is(item, "not", "remove", "act:wait"));
  // "Don't cancel the flight, only cancel the car".
  const isOfPart = (at: number): boolean => after(message, at, endsClause).some(productOf);
  const cancelAt = cancels.find((at) => !isRefused(at) && isOfPart(at)) ?? cancels[0] ?? -1;
  const isChanging = says(message, "rebook", "change");
  if (cancelAt >= 0) {
    const isOfChange = message.items
      .slice(cancelAt + 1, cancelAt + 4)
      .some((item) => is(item, "rebook"));
    if (isRefused(cancelAt) || isOfChange) return "keep";
    return changesAPart(message) ? "change" : "cancel";
  }
  if (says(message, "keep") && !isChanging && !says(message, "remove")) return "keep";
  if (says(message, "remove") && message.items.some(productOf) && !says(message, "rebook"))
    return "drop";
  const wantsOther = says(message, "act:more") && message.items.some(productOf);
  return says(message, "rebook", "putOff", "bringForward") || wantsOther ? "change" : undefined;
}

/** "Change the flight and cancel the car" is one change, in which the car is not replaced. */
function changesAPart(message: Message): boolean {
  const cueOf = (at: number): Item | undefined =>
    before(message, at).find((item) => is(item, "rebook", ...REMOVING));
  return message.items.some((item, at) => productOf(item) && is(cueOf(at), "rebook"));
}

type Fate = "follow" | "stay" | "go";

/** Its own clause keeps it, while another clause names another part. */
function isSetApart(message: Message, at: number): boolean {
  const { items, text } = message;
  const clause = items.slice(
    at - before(message, at, endsClause).length,
    at + 1 + after(message, at, endsClause).length,
  );
  const isOther = (item: Item): boolean =>
    !!productOf(item) && productOf(item) !== productOf(items[at]);
  return (
    items.some(isOther) &&
    !clause.some(isOther) &&
    saysItStays(text.slice(clause[0]?.start, clause.at(-1)?.end))
  );
}

/** "Keep the flight" and "all except the car" stay, and in a change "cancel the car" goes. */
function fateOf(message: Message, at: number, verb: Servicing["verb"]): Fate {
  if (message.baseLanguage === "zh" && is(message.items[at + 1], "keep")) return "stay";
  if (verb !== "change" && isSetApart(message, at)) return "stay";
  const cue = before(message, at).find((item) => is(item, "keep", "not", "rebook", ...REMOVING));
  if (is(cue, ...REMOVING)) return verb === "change" ? "go" : "follow";
  const isExcepted = is(cue, "not") && says(message, "act:cancel_trip", "rebook");
  return is(cue, "keep") || isExcepted ? "stay" : "follow";
}
