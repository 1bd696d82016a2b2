import type { CommandOf } from "@/lib/commands/command";
import { homewardLegOf } from "@/lib/travel/itinerary";
import { findPart } from "@/lib/travel/plan";
import { lengthsOf, withMovesMarked } from "../roles/stay";
import { is } from "../words/word";
import { hasCue } from "./evidence";
import type { Grounds, Support } from "./grounds";
import { unread } from "./grounds";
import type { Cue } from "./sendable";

// Whether the words are about the leg that a command changes, and about that end of it.

type LegCommand = CommandOf<"update_leg" | "remove_leg">;

const WAY_OUT: Cue[] = ["outbound", "leave", "arrive", "start", "atStart", "entry"];
const WAY_HOME: Cue[] = ["back", "roundTrip", "tripEnd", "exit", "thence", "last", "ordinal"];
const EITHER: Cue[] = ["both", "each", "eachEnd", "same", "keep", "not", "entity:portion"];
const ORIGIN: Cue[] = ["from", "leave", "start", "hails", "dwells", "exit", "thence", "airport"];

export function leg(command: LegCommand, grounds: Grounds): Support {
  const flight = findPart(grounds.plan, command.partId);
  if (flight?.kind !== "flight" || grounds.isForeign) return "stated";
  // The "come" of "come back" starts nothing.
  const items = withMovesMarked(grounds.message).items.filter(
    (it, at, all) => !(is(it, "start") && is(all[at + 1], "back")),
  );
  const numbered = items.filter(
    (it, at) => it.ordinal && is(items[at + 1], "legWord", "product:flight"),
  );
  // On a plain return, "the second flight" may be a card.
  if (flight.legs.length > 2 && numbered.length === 1)
    return numbered[0]?.ordinal === command.leg + 1 ? "stated" : "none";
  const home = homewardLegOf(flight);
  const isBorne =
    command.leg === 0
      ? bearsWayOut(command, { ...grounds, wished: items }, !!home)
      : flight.legs[command.leg] !== home || bearsWayHome(command, grounds, flight.legs.length);
  return isBorne ? "stated" : unread(grounds);
}

function bearsWayOut(command: LegCommand, grounds: Grounds, hasReturn: boolean): boolean {
  const { wished, message } = grounds;
  const says = (...cues: Cue[]): boolean => hasCue(wished, cues);
  if (command.type === "remove_leg")
    return !hasReturn || says(...WAY_OUT, "entity:place", "entity:dates", "ordinal", "thither");
  const { from, to, date } = command.wishes;
  const facts = wished.filter(({ entity }) => entity && entity.type !== "airline");
  if (facts.length > 1 || message.context.asked.length > 0 || says(...EITHER)) return true;
  const isRange = facts.some(
    ({ entity }) => entity?.type === "dates" && (entity.last ?? entity.first.span),
  );
  const isLengthened = says("until") || lengthsOf(message).some(({ shift }) => !shift);
  const isOfTheEnd = says("back") || (date && isLengthened);
  if (hasReturn && isOfTheEnd && !isRange && !says(...WAY_OUT)) return false;
  if (from) return says(...ORIGIN);
  return !to || !says("from") || says("to", "of");
}

function bearsWayHome(command: LegCommand, { message }: Grounds, legs: number): boolean {
  const says = (...cues: Cue[]): boolean => hasCue(message.items, cues);
  if (says(...WAY_HOME, ...EITHER) || message.context.asked.length > 0) return true;
  const isMoved = command.type === "update_leg" && (command.wishes.from ?? command.wishes.to);
  const places = message.items.filter(({ entity }) => entity?.type === "place");
  return !says("outbound") && !(isMoved && legs === 2 && places.length === 1);
}
