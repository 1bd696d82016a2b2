import type {
  CardFacts,
  EventOf,
  Leftover,
  OfferName,
  OrderFacts,
  Undone,
} from "@/lib/booking/trip-events";
import { type Statement, type StatementKey, say, type Value } from "./statement";
import { SUPPLIER_NAMES } from "./vocabulary";

// The sentences in which a failed trip is accounted for.

type Ending = EventOf<"rolled_back" | "needs_agent">;

const CARD_KEYS: Record<CardFacts["state"], StatementKey> = {
  untouched: "trip.cardUntouched",
  released: "trip.cardReleased",
  held: "trip.cardHeld",
  charged: "trip.cardCharged",
  maybe_held: "trip.cardMaybeHeld",
  maybe_charged: "trip.cardMaybeCharged",
};

/** Two parts with one name, such as a hotel on different nights, are told apart by their days. */
export function partNameOf({ name, startsOn }: OfferName): Value {
  return startsOn ? say("trip.namedFrom", { name, day: { day: startsOn } }) : name;
}

export function namesOf(part: OfferName): Statement["values"] {
  return { name: partNameOf(part), kind: part.kind, supplier: SUPPLIER_NAMES[part.supplier] };
}

export function causeStatement({ cause, offer, price }: Ending["failure"]): Statement {
  const names = offer ? namesOf(offer) : {};
  return price ? say("trip.priceMoved", { ...names, ...price }) : say(`trip.${cause}`, names);
}

export function undoStatements({ undone, unfound }: Ending): Statement[] {
  return [
    ...undone.map(undoneStatement),
    ...unfound.map((part) => say("trip.unfound", namesOf(part))),
  ];
}

export function undoneStatement(undone: Undone): Statement {
  const { voidedTickets: all } = undone;
  if (all.length === 0) return say("trip.cancelled", namesOf(undone));
  return say("trip.voided", { ...namesOf(undone), count: all.length, tickets: { all } });
}

export function leftoverStatement(leftover: Leftover): Statement {
  const { state, total } = leftover;
  return say("trip.leftover", { ...namesOf(leftover), state, total, record: recordOf(leftover) });
}

export function cardStatement({ state, amount }: CardFacts): Statement {
  return say(CARD_KEYS[state], { amount });
}

export function recordOf({ locator = "", ticketNumbers: all }: OrderFacts): Statement {
  if (all.length === 0) return say("trip.locator", { locator });
  return say("trip.locatorAndTickets", { locator, count: all.length, tickets: { all } });
}
