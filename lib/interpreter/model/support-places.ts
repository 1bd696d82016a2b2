import { isSameArea, legsOf, placesVisited } from "@/lib/travel/itinerary";
import { findPlaces } from "@/lib/travel/places/gazetteer";
import type { Item } from "../grammar/entities";
import type { Message } from "../roles/message";
import { says } from "../roles/message";
import { is, isUnknown } from "../words/word";
import { hasCue, isStrange, spanIn } from "./evidence";
import type { Grounds, Support } from "./grounds";
import { hintedBy } from "./grounds";
import { DROPPING } from "./sendable";
import { isRecord } from "./strict-schema";

// Whether the words bear a place, an airport or an airline.

export function place(value: unknown, grounds: Grounds, field = ""): Support {
  const { message, plan, quoted, wished, isAddition, isForeign } = grounds;
  if (typeof value !== "string") {
    const isAsked = message.context.questions.some((question) => "choices" in question);
    return isRecord(value) && "choice" in value && isAsked
      ? "stated"
      : hintedBy("theme")(value, grounds);
  }
  const meant = findPlaces(value);
  const isMeant = ({ entity }: Item): boolean =>
    entity?.type === "place" &&
    findPlaces(entity.text).some((said) => meant.some((it) => isSameArea(it, said)));
  const mentions = wished.filter(isMeant);
  if (mentions.length > 0)
    return !isAddition && mentions.every((it) => isOtherEnd(it, field, message))
      ? "none"
      : "stated";
  const known = [...legsOf(plan).map(({ from }) => from), ...placesVisited(plan)];
  const isOnTheTrip = known.some((it) => isSameArea(it, meant[0]));
  if (isOnTheTrip && isAddition) return "stated";
  if (isForeign) return "inferred";
  if (message.items.some(isMeant)) return "none";
  if (spanIn(message.text, value.split(",")[0] ?? "")) return "stated";
  const isHinted = isOnTheTrip && hasCue(quoted, ["airport", "back", "same", "entity:place"]);
  return holdsName(grounds) || hasCue(quoted, ["entity:landmark"]) || isHinted
    ? "inferred"
    : "none";
}

/** "Fly to Boston" gives no origin, and "leave from Boston" no destination. */
function isOtherEnd(mention: Item, field: string, message: Message): boolean {
  const at = message.items.indexOf(mention);
  const [verb, cue] = [message.items[at - 2], message.items[at - 1]];
  if (says(message, "thence", "thither", "someone", "unit:companion") || !is(verb, "go", "leave"))
    return false;
  return field === "to"
    ? is(cue, "from") && !is(cue, "to")
    : field === "from" && is(cue, "to") && !says(message, "overland");
}

/** A word that may be a name that we do not know: a nickname, an airport or an airline. */
function holdsName({ quoted, message }: Grounds): boolean {
  const isCapitalized = ({ start }: Item): boolean =>
    start > 0 && /^\p{Lu}\p{Ll}/u.test(message.text.slice(start));
  return quoted.some((item) => isStrange(item) || (isUnknown(item) && isCapitalized(item)));
}

export function airline(value: unknown, grounds: Grounds): Support {
  const codesIn = (items: Item[]): unknown[] =>
    items.flatMap(({ entity }) => (entity?.type === "airline" ? entity.code : []));
  if (codesIn(grounds.wished).includes(value)) return "stated";
  if (grounds.wished.some(({ tags }) => tags.has(`maybeAirline:${value}`))) return "stated";
  const isHinted =
    grounds.isForeign || holdsName(grounds) || hasCue(grounds.quoted, ["airlineWord", "this"]);
  return isHinted && codesIn(grounds.message.items).length === 0 ? "inferred" : "none";
}

/** "No layover in Texas" and "not the far airport" name no airport of their own. */
export function airport(value: unknown, grounds: Grounds): Support {
  const support = place(value, grounds);
  const isNamed = hasCue(grounds.quoted, ["entity:place", "airport", "via"]);
  return support === "none" && isNamed && hasCue(grounds.quoted, DROPPING) ? "inferred" : support;
}
