import { isSameArea, landingDayOf, legsOf, rentalOf } from "@/lib/travel/itinerary";
import type { CarListing } from "@/lib/travel/offer";
import type { CarPart, Plan } from "@/lib/travel/plan";
import { partsOfKind, withPart } from "@/lib/travel/plan";
import type { Instant } from "@/lib/travel/time";
import { localTimeOf, minutesBetween } from "@/lib/travel/time";
import { cardsOf, selectedCard } from "./cards";
import { isChanging } from "./phase";
import type { State } from "./state";

// Cars are searched for before a flight is chosen, so their airport and hours may not suit it.

const CHECK_IN_MINUTES = 90;
const LONGEST_WAIT_MINUTES = 180;
const STEP_MINUTES = 30;
const LAST_STEP_MINUTES = 24 * 60 - STEP_MINUTES;

type AirportTime = CarListing["pickUp"];
/** The landing and the take-off, where each is on the day and in the town of that end of a rental. */
type Ends = { landing?: AirportTime; takeOff?: AirportTime };

function endsOf(plan: Plan, car: CarPart): Ends {
  const { place, dropOffPlace, pickUpDate, dropOffDate } = rentalOf(plan, car);
  const legs = legsOf(plan);
  const arriving = legs.find(
    (leg) => landingDayOf(leg) === pickUpDate && isSameArea(leg.to, place),
  );
  const leaving = legs.findLast(
    (leg) => leg.date === dropOffDate && isSameArea(leg.from, dropOffPlace),
  );
  return { landing: arriving?.chosen?.arrival, takeOff: leaving?.chosen?.departure };
}

/** Whether the car waits where and when the plan's flights land, and is back before they leave. */
export function suitsFlights(plan: Plan, car: CarPart): (listing: CarListing) => boolean {
  const { landing, takeOff } = endsOf(plan, car);
  return ({ pickUp, dropOff }) => {
    const wait = landing ? minutesBetween(landing.at, pickUp.at) : 0;
    const spare = takeOff ? minutesBetween(dropOff.at, takeOff.at) : CHECK_IN_MINUTES;
    const isThere = (end: AirportTime, flight = end): boolean => end.airport === flight.airport;
    const isInTime = wait >= 0 && wait <= LONGEST_WAIT_MINUTES && spare >= CHECK_IN_MINUTES;
    return isInTime && isThere(pickUp, landing) && isThere(dropOff, takeOff);
  };
}

export function withCarFitted(plan: Plan, car: CarPart): Plan {
  const { landing, takeOff } = endsOf(plan, car);
  if (!landing && !takeOff) return plan;
  const pickUp = landing && { airport: landing.airport, time: onTheStep(landing.at, STEP_MINUTES) };
  const dropOff = takeOff && {
    airport: takeOff.airport,
    time: onTheStep(takeOff.at, -CHECK_IN_MINUTES),
  };
  return withPart(plan, { ...car, fitted: { pickUp, dropOff } });
}

/**
 * Fits each car that is still to be chosen and does not suit the chosen flights. One that has been
 * chosen stays as it is, since other hours are another price, and the trip check warns of it.
 */
export function withCarsFollowing(state: State): Plan {
  return partsOfKind(state.plan, "car").reduce((plan, car) => {
    const suits = suitsFlights(plan, car);
    const isSuited = cardsOf(state, car.id).some(
      ({ offer }) => offer.kind === "car" && suits(offer),
    );
    const isBought =
      isChanging(state) &&
      !state.searches[car.id] &&
      state.purchases.some(({ partId }) => partId === car.id);
    return isSuited || isBought || selectedCard(state, car.id) ? plan : withCarFitted(plan, car);
  }, state.plan);
}

/** The last half hour, within the same day, that is not past `at` moved by those minutes. */
function onTheStep(at: Instant, movedMinutes: number): string {
  const [hour = 0, minute = 0] = localTimeOf(at).split(":").map(Number);
  const stepped = Math.floor((hour * 60 + minute + movedMinutes) / STEP_MINUTES) * STEP_MINUTES;
  const minutes = Math.min(Math.max(stepped, 0), LAST_STEP_MINUTES);
  return [Math.floor(minutes / 60), minutes % 60].map((n) => `${n}`.padStart(2, "0")).join(":");
}
