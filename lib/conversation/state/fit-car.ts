import type { Rental } from "@/lib/travel/itinerary";
import {
  CHECK_IN_MINUTES,
  carDueBefore,
  carDueDayOf,
  isSameArea,
  landingDayOf,
  legsOf,
  rentalOf,
} from "@/lib/travel/itinerary";
import type { CarListing } from "@/lib/travel/offer";
import type { CarPart, Plan } from "@/lib/travel/plan";
import { partsOfKind, withPart } from "@/lib/travel/plan";
import { localDayOf, localTimeOf, minutesBetween } from "@/lib/travel/time";
import { cardsOf, selectedCard } from "./cards";
import { isChanging } from "./phase";
import type { State } from "./state";

// Cars are searched for before a flight is chosen, so their airport and hours may not suit it.

const LONGEST_WAIT_MINUTES = 180;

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
    (leg) => carDueDayOf(leg) === dropOffDate && isSameArea(leg.from, dropOffPlace),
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
  const pickUp = landing && {
    airport: landing.airport,
    time: halfHourAfter(localTimeOf(landing.at)),
  };
  const dropOff = takeOff && {
    airport: takeOff.airport,
    time: halfHourBy(localTimeOf(carDueBefore(takeOff.at))),
  };
  return withPart(plan, { ...car, fitted: { pickUp, dropOff } });
}

/**
 * Fits each car that is still to be chosen and does not suit the chosen flights. One that has been
 * chosen keeps its hours, since others are another price, and the trip check warns of it. If the
 * flights move its days, it is searched for again anyway, and so is fitted too.
 */
export function withCarsFollowing(state: State): Plan {
  return partsOfKind(state.plan, "car").reduce((plan, car) => {
    const suits = suitsFlights(plan, car);
    const isSuited = cardsOf(state, car.id).some(
      ({ offer }) => offer.kind === "car" && suits(offer),
    );
    // Other hours would make a car that is, or may be, bought look like a new one to shop for.
    const isBought =
      !state.searches[car.id] &&
      state.purchases.some((it) => it.partId === car.id && (isChanging(state) || !it.isConfirmed));
    const chosen = selectedCard(state, car.id)?.offer;
    const isKept = chosen?.kind === "car" && hasDaysOf(rentalOf(plan, car), chosen);
    return isSuited || isBought || isKept ? plan : withCarFitted(plan, car);
  }, state.plan);
}

function hasDaysOf({ pickUpDate, dropOffDate }: Rental, { pickUp, dropOff }: CarListing): boolean {
  return pickUpDate === localDayOf(pickUp.at) && dropOffDate === localDayOf(dropOff.at);
}

/** Rental desks take times on the hour and the half hour. */
function halfHourBy(time: string): string {
  return `${time.slice(0, 3)}${time.slice(3) < "30" ? "00" : "30"}`;
}

/** The last half hour of a day has no next one, so it ends a minute early. */
function halfHourAfter(time: string): string {
  const hour = Number(time.slice(0, 2));
  if (time.slice(3) < "30") return `${time.slice(0, 3)}30`;
  return hour === 23 ? "23:59" : `${String(hour + 1).padStart(2, "0")}:00`;
}
