import { destinationOf } from "@/lib/travel/itinerary";
import type { Place } from "@/lib/travel/place";
import { findLandmark, isLandmark } from "@/lib/travel/places/landmarks";
import type { Part } from "@/lib/travel/plan";
import type { Item } from "../grammar/entities";
import { expects, wasAsked } from "../intent/expectations";
import type { PlaceMention } from "../intent/intent";
import { hasSeveralParts, isVisited, partIn, townOf } from "../intent/towns";
import { is, isBreak } from "../words/word";
import {
  after,
  before,
  endsClause,
  entitiesOf,
  holds,
  isNegated,
  type Message,
  productAround,
} from "./message";

export type PlacedMention = PlaceMention & { at: number; isGuess?: boolean; isHomeward: boolean };

/** "From the city of Boston", "to sunny Lisbon". */
const BETWEEN_CUE_AND_PLACE = [
  ...(["the", "of", "airport", "center", "townWord"] as const),
  ...(["descriptor", "theme", "colon", "copula"] as const),
];

function isTransparent(item: Item): boolean {
  const isCue = is(item, "from", "to", "in");
  return !isCue && is(item, ...BETWEEN_CUE_AND_PLACE);
}

export function leadOf(message: Message, at: number): Item[] {
  const lead = before(message, at);
  // In "al aeropuerto de Madrid" and "la ciudad de Lima" the "de" is no "from".
  const isPossessive = is(lead[0], "of") && is(lead[1], "airport", "center", "townWord");
  const start = lead.findIndex(
    (item, index) => !isTransparent(item) && !(index === 0 && isPossessive),
  );
  return start < 0 ? [] : lead.slice(start);
}

function roleAtPlace(message: Message, at: number): PlaceMention["role"] {
  const product = productAround(message, at);
  if (product === "car") return "pick_up";
  const isStay = product === "hotel" || is(leadOf(message, at)[1], "stay");
  return isStay ? "stay" : "destination";
}

/** Whether another place follows, joined so as to make this one the start of a route. */
function opensRoute(message: Message, at: number): boolean {
  const rest = after(message, at).filter((item) => !is(item, "airport") && !holds(item, "dates"));
  const link = rest.findIndex(
    (item) => !is(item, "to", "dash", "slash", "the", "leave", "oneWay", "roundTrip"),
  );
  return link >= 0 && holds(rest[link], "place") && (link > 0 || rest[0] === message.items[at + 1]);
}

export function roleOfPlace(message: Message, at: number): PlaceMention["role"] {
  const [cue, verb] = leadOf(message, at);
  const next = after(message, at).find((item) => !is(item, "airport"));
  if (message.baseLanguage === "zh" && is(next, "leave") && !is(cue, "to")) return "origin";
  if (is(cue, "from")) {
    if (is(cue, "of") && is(verb, "product:hotel", "hint:hotel")) return "stay";
    return is(verb, "pickUp", "hint:car", "product:car") && !opensRoute(message, at)
      ? "pick_up"
      : "origin";
  }
  if (is(cue, "to") || (is(cue, "for") && is(verb, "leave", "product:flight", "hint:flight")))
    return "destination";
  if (is(cue, "leave") || (is(cue, "in", "at") && is(verb, "leave", "start"))) return "origin";
  if (opensRoute(message, at) && !is(cue, "in")) return "origin";
  if (is(cue, "go", "arrive") || is(verb, "arrive")) return "destination";
  if (holds(cue, "place") || (is(cue, "dash", "slash") && holds(verb, "place")))
    return "destination";
  const isOriginAsked =
    wasAsked(message.context, "flight.from") && destinationOf(message.context.plan);
  if (isOriginAsked && is(cue, "in", "at", "near") && roleAtPlace(message, at) === "destination")
    return "origin";
  if (is(cue, "in", "at", "near", "stay")) return roleAtPlace(message, at);
  const beside = [cue, is(next, "of") ? message.items[at + 2] : next];
  if (beside.some((item) => is(item, "product:hotel") || holds(item, "hotelName"))) return "stay";
  return "unstated";
}

function isHomeward(message: Message, at: number): boolean {
  const [cue, ...rest] = leadOf(message, at);
  const clause = rest.slice(0, 3);
  const end = clause.findIndex((item) => endsClause(item) || holds(item, "place"));
  const verbs = end < 0 ? clause : clause.slice(0, end);
  return is(cue, "back") || verbs.some((item) => is(item, "back") && !is(item, "product"));
}

/** "Tokyo, Japan" is one place even when we cannot vouch for the pair. */
function isAfterthought({ items }: Message, at: number): boolean {
  const isTrailing = isBreak(items[at + 1]) || !is(items[at + 1], "to", "dash");
  return (
    is(items[at - 1], "comma") &&
    holds(items[at - 2], "place") &&
    isTrailing &&
    is(items[at - 3], "in")
  );
}

/** On a trip of several parts, a town that it already visits names a part and moves nothing. */
function townNamedAt(message: Message, at: number): Place | undefined {
  const { items, context } = message;
  const entity = items[at]?.entity;
  if (entity?.type !== "place" || !hasSeveralParts(context.plan) || expects(context, "place"))
    return undefined;
  const town = townOf(entity.text, context);
  return isVisited(context.plan, town) ? town : undefined;
}

/** The stay or the car of "the cheapest one in Florence". */
export function partNamedAt(message: Message, at: number): Part | undefined {
  const kind = productAround(message, at) === "car" ? "car" : "hotel";
  return partIn(message.context.plan, kind, townNamedAt(message, at));
}

/** The city that a hotel's name ends in, or that its district lies in. */
function hintedPlaces(message: Message): PlacedMention[] {
  return entitiesOf(message, "hotelName").flatMap(([{ area }, at]): PlacedMention[] => {
    if (!area) return [];
    const city = isLandmark(area)
      ? findLandmark(area, destinationOf(message.context.plan))?.city
      : undefined;
    return [{ role: "stay", text: city?.name ?? area, at, isHomeward: false }];
  });
}

export function placesOf(message: Message): PlacedMention[] {
  const mentions = entitiesOf(message, "place").flatMap(
    ([{ text, isGuess }, at]): PlacedMention[] => {
      const [cue, noun] = leadOf(message, at);
      const isPassedOver =
        (is(noun, "stopWord") && is(cue, "in")) ||
        is(cue, "via", "or") ||
        is(cue, "insteadOf") ||
        (is(message.items[at - 1], "of", "than") && is(message.items[at - 2], "change"));
      if (
        isPassedOver ||
        townNamedAt(message, at) ||
        isNegated(message, at) ||
        isAfterthought(message, at)
      )
        return [];
      return [
        { text, isGuess, at, role: roleOfPlace(message, at), isHomeward: isHomeward(message, at) },
      ];
    },
  );
  const isNeeded = ({ isGuess, role }: PlacedMention): boolean =>
    !isGuess ||
    !mentions.some((it) => !it.isGuess && (it.role === "origin") === (role === "origin"));
  // "I'm from Toronto" gives way to where the traveler is now.
  const isHometown = ({ at }: PlacedMention): boolean => is(message.items[at - 1], "hails");
  const hasStart = mentions.some((it) => it.role === "origin" && !isHometown(it));
  const needed = mentions.filter((it) => isNeeded(it) && !(hasStart && isHometown(it)));
  return needed.some((it) => it.role !== "origin") ? needed : [...needed, ...hintedPlaces(message)];
}
