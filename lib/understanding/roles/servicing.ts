import type { Kind } from "@/lib/travel/offer";
import type { Place } from "@/lib/travel/place";
import { findPlaces } from "@/lib/travel/places/gazetteer";
import { messageOf } from "../parse-intent";
import type { ReadingContext } from "../reading";
import { languageIn } from "../words/language";
import { normalize } from "../words/tokens";
import { is } from "../words/word";
import { before, endsClause, type Message, productOf, says } from "./message";
import { tripIn } from "./trip";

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

export function servicingIn(text: string, context: ReadingContext): Servicing {
  const normalized = normalize(text);
  const message = messageOf(normalized, languageIn(normalized, context.language), context);
  const named = message.items.flatMap((item, at) => {
    const kind = productOf(item);
    return kind ? [{ kind, isKept: isKept(message, at) }] : [];
  });
  const kindsThat = (areKept: boolean): Kind[] => [
    ...new Set(named.filter((one) => one.isKept === areKept).map(({ kind }) => kind)),
  ];
  return {
    verb: verbOf(message),
    kinds: kindsThat(false),
    keptKinds: kindsThat(true),
    isOfWhole: says(message, "trip", "booking", "act:trip_status"),
    isAdditional: says(message, "additional"),
    places: tripIn(message).places.flatMap((mention) => findPlaces(mention.text).slice(0, 1)),
  };
}

function verbOf(message: Message): Servicing["verb"] {
  const cancelAt = message.items.findIndex((item) => is(item, "act:cancel_trip", "giveBack"));
  const isChanging = says(message, "rebook", "change");
  if (cancelAt >= 0) {
    const isRefused = before(message, cancelAt)
      .slice(0, 3)
      .some((item) => is(item, "not", "remove", "act:wait"));
    const isOfChange = message.items
      .slice(cancelAt + 1, cancelAt + 4)
      .some((item) => is(item, "rebook"));
    return isRefused || isOfChange ? "keep" : "cancel";
  }
  if (says(message, "keep") && !isChanging && !says(message, "remove")) return "keep";
  if (says(message, "remove") && message.items.some(productOf) && !says(message, "rebook"))
    return "drop";
  const wantsOther = says(message, "act:more") && message.items.some(productOf);
  return says(message, "rebook") || wantsOther ? "change" : undefined;
}

/** "Keep the flight", "everything except the car", and in Chinese the other way round too. */
function isKept(message: Message, at: number): boolean {
  if (message.tongue === "zh" && is(message.items[at + 1], "keep")) return true;
  const cue = before(message, at, message.tongue === "zh" ? endsClause : undefined).find((item) =>
    is(item, "keep", "not", "act:cancel_trip", "giveBack", "rebook", "remove"),
  );
  return (
    is(cue, "keep") ||
    (is(cue, "not") && !is(cue, "remove") && says(message, "act:cancel_trip", "rebook"))
  );
}
