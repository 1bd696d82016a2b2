import type { Journey } from "@/lib/conversation/servicing/journeys";
import { say } from "@/lib/replies/statement";
import { distanceKm } from "@/lib/travel/geo";
import { destinationOf } from "@/lib/travel/itinerary";
import { nameOf } from "@/lib/travel/offer";
import type { Place } from "@/lib/travel/place";
import type { Action } from "../action";
import { firstTravelDay } from "../planning/orders";
import type { State } from "../state";
import type { Turn } from "../turn/turn";
import { bookedPlanOf } from "./booked-plans";

/** An airport, and the city that it serves, are the same place to go to. */
const SAME_PLACE_KM = 80;

export function isSamePlace(a: Place | undefined, b: Place | undefined): boolean {
  return !!a && !!b && distanceKm(a.center, b.center) < SAME_PLACE_KM;
}

/** Those that the words name: by a locator or a hotel, or else by where they go. */
export function journeysNamed(
  state: State,
  journeys: Journey[],
  words: string,
  places: Place[],
): Journey[] {
  const said = words.toLowerCase();
  const byName = journeys.filter(({ holdings }) =>
    holdings.some(({ item }) =>
      [item.ref?.locator, nameOf(item.offer)].some(
        (name) => name && said.includes(name.toLowerCase()),
      ),
    ),
  );
  if (byName.length > 0) return byName;
  return journeys.filter(({ id }) => {
    const destination = destinationOf(bookedPlanOf(state, id)?.request ?? {});
    return places.some((place) => isSamePlace(place, destination));
  });
}

export function askWhichJourney(
  turn: Turn,
  journeys: Journey[],
  actionFor: (tripId: string) => Action,
): void {
  turn.say(say("servicing.whichTrip", { count: journeys.length }));
  for (const { id, holdings } of journeys.toReversed()) {
    const request = bookedPlanOf(turn.state, id)?.request ?? {};
    const [place, day] = [destinationOf(request), firstTravelDay(request)];
    const label =
      place && day
        ? say("servicing.tripOn", { place, day: { day } })
        : nameOf(holdings[0].item.offer);
    turn.suggest(label, actionFor(id));
  }
}
