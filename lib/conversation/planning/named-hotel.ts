import { say } from "@/lib/replies/statement";
import { lookUpHotel } from "@/lib/shopping/hotel-lookup";
import type { ListedHotel } from "@/lib/suppliers/ports";
import { stayOf } from "@/lib/travel/itinerary";
import { placeNear } from "@/lib/travel/places/gazetteer";
import type { HotelWish } from "@/lib/travel/request";
import { openQuestions } from "@/lib/understanding/questions";
import type { Turn } from "../turn/turn";

/**
 * Finds out whether the hotel that the request names exists, before anything else is asked.
 * False when the traveler has to answer before planning can go on.
 */
export async function settleNamedHotel(turn: Turn): Promise<boolean> {
  const { state } = turn;
  const name = state.request.hotel?.name;
  if (name === state.namedHotel?.asTyped) return true;
  state.namedHotel = undefined;
  if (!name) return true;

  const lookup = await lookUpHotel(turn, {
    name,
    place: stayOf(state.request).place,
    sentence: turn.typed,
  });
  switch (lookup.kind) {
    case "found":
      adopt(turn, lookup.hotel);
      return true;
    case "not_found":
      disown(turn, name, lookup.similar);
      return true;
    case "several": {
      const places = lookup.hotels.map(({ location }) => placeNear(location));
      for (const place of places) turn.suggest(place);
      turn.say(say("ask.whichHotel", { choices: { any: places } }));
      state.asked = ["hotel.city"];
      return false;
    }
    case "needs_place":
      turn.say(say("ask.hotelPlace"));
      state.asked = ["hotel.city"];
      return false;
    case "failed":
      turn.say(say("shop.lookupFailed", { name }));
      turn.suggest(say("tap.retry"), { type: "retry_search" });
      turn.suggest(say("tap.withoutHotelName"), { type: "remove", chip: "hotelName" });
      return false;
  }
}

function adopt(turn: Turn, property: ListedHotel): void {
  const { state } = turn;
  const asked = stayOf(state.request).place;
  const place = asked && !asked.standsFor ? asked : placeNear(property.location);
  const { flight } = state.request;
  // A flight that still lacks a destination goes to the hotel.
  const [outbound] = flight?.slices ?? [];
  if (outbound && !outbound.to && flight?.slices.length === 1) outbound.to = place;
  amendHotel(turn, { name: property.name, ...(place !== asked && { place }) });
  state.namedHotel = { asTyped: property.name, property };
  state.unknownHotel = undefined;
  turn.say(say("shop.namedHotelListed", { name: property.name, place }));
}

function disown(turn: Turn, name: string, similar: ListedHotel[]): void {
  amendHotel(turn, { name: undefined });
  turn.state.unknownHotel = name;
  const names = [...new Set(similar.map((hotel) => hotel.name))];
  turn.say(
    say("shop.hotelNotFound", { name }),
    turn.scope.settings.mode === "sandbox" && say("shop.sandboxHotels"),
    names.length > 0 && say("shop.similarHotels", { names: { all: names }, count: names.length }),
    turn.state.questions.length > 0 && say("shop.willOfferOthers"),
  );
  for (const text of names.slice(0, 2))
    turn.suggest(text, { type: "edit", chip: "hotelName", text });
}

function amendHotel({ state, today }: Turn, change: HotelWish): void {
  state.request = { ...state.request, hotel: { ...state.request.hotel, ...change } };
  const stillOpen = openQuestions(state.request, today).map(({ field }) => field);
  const isSettled = (field: string): boolean =>
    (field === "hotel.city" || field === "flight.to") && !stillOpen.includes(field);
  state.questions = state.questions.filter(({ field }) => !isSettled(field));
}
