import type { Action } from "@/lib/commands/action";
import { openQuestions } from "@/lib/commands/open-questions";
import type { Slot } from "@/lib/commands/question";
import { say } from "@/lib/replies/statement";
import { lookUpHotel } from "@/lib/shopping/hotel-lookup";
import type { ListedHotel } from "@/lib/suppliers/ports";
import { stayOf } from "@/lib/travel/itinerary";
import { propertySchema } from "@/lib/travel/offer";
import { placeNear } from "@/lib/travel/places/gazetteer";
import type { HotelPart, Part } from "@/lib/travel/plan";
import { firstPart, partsOfKind, withPart } from "@/lib/travel/plan";
import type { Turn } from "../turn/turn";

/**
 * Finds out whether each hotel that the plan names exists, before anything else is asked.
 * False when the traveler has to answer before planning can go on.
 */
export async function lookUpNamedHotels(turn: Turn): Promise<boolean> {
  for (const hotel of partsOfKind(turn.state.plan, "hotel")) {
    if (hotel.name && !hotel.property && !(await lookUp(turn, hotel, hotel.name))) return false;
  }
  return true;
}

async function lookUp(turn: Turn, hotel: HotelPart, name: string): Promise<boolean> {
  const { place } = stayOf(turn.state.plan, hotel);
  const lookup = await lookUpHotel(turn, { name, place, nameInFull: hotel.nameInFull ?? name });
  const asked: Slot[] = [{ field: "hotel.city", partId: hotel.id }];
  switch (lookup.kind) {
    case "found":
      acceptHotel(turn, hotel, lookup.hotel);
      return true;
    case "not_found":
      dropName(turn, hotel, name, lookup.similar);
      return true;
    case "several": {
      const places = lookup.hotels.map(({ location }) => placeNear(location));
      for (const town of places) turn.suggest(town);
      turn.say(say("ask.whichHotel", { choices: { any: places } }));
      turn.update({ asked });
      return false;
    }
    case "needs_place":
      turn.say(say("ask.hotelPlace"));
      turn.update({ asked });
      return false;
    case "failed":
      turn.say(say("shop.lookupFailed", { name }));
      turn.suggest(say("tap.retry"), { type: "retry_search" });
      turn.suggest(say("tap.withoutHotelName"), renaming(hotel, null));
      return false;
  }
}

function renaming({ id }: HotelPart, name: string | null): Action {
  return { type: "update_part", partId: id, wishes: { name } };
}

function acceptHotel(turn: Turn, hotel: HotelPart, listed: ListedHotel): void {
  const property = propertySchema.parse(listed);
  const asked = stayOf(turn.state.plan, hotel).place;
  const place = asked && !asked.standsFor ? asked : placeNear(property.location);
  const flight = firstPart(turn.state.plan, "flight");
  const [outbound, onward] = flight?.legs ?? [];
  // A flight that still lacks a destination goes to the hotel.
  if (flight && !outbound?.to && flight.legs.length <= 2) {
    const back = onward ? [{ ...onward, from: onward.from ?? place }] : [];
    amend(turn, { ...flight, legs: [{ ...outbound, to: place }, ...back] });
  }
  const named = { ...hotel, name: property.name, nameInFull: undefined, property };
  amend(turn, place === asked ? named : { ...named, place });
  turn.update({ unknownHotel: undefined });
  turn.say(say("shop.namedHotelListed", { name: property.name, place }));
}

function dropName(turn: Turn, hotel: HotelPart, name: string, similar: ListedHotel[]): void {
  amend(turn, { ...hotel, name: undefined, nameInFull: undefined });
  turn.update({ unknownHotel: name });
  const names = [...new Set(similar.map((other) => other.name))];
  turn.say(
    say("shop.hotelNotFound", { name }),
    turn.scope.settings.mode === "sandbox" && say("shop.sandboxHotels"),
    names.length > 0 && say("shop.similarHotels", { names: { all: names }, count: names.length }),
    turn.state.questions.length > 0 && say("shop.willOfferOthers"),
  );
  for (const other of names.slice(0, 2)) turn.suggest(other, renaming(hotel, other));
}

/** A hotel that has been found also answers any doubt about its town. */
function amend(turn: Turn, part: Part): void {
  const plan = withPart(turn.state.plan, part);
  const isFound = part.kind === "flight" || (part.kind === "hotel" && part.property);
  const doubts = turn.state.questions.filter(
    ({ partId, field }) =>
      !(isFound && partId === part.id && (field === "hotel.city" || field === "flight.to")),
  );
  turn.update({ plan, questions: openQuestions(plan, turn.today, doubts) });
}
