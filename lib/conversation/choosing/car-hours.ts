import { localTime } from "@/lib/itinerary/schedule-lines";
import { type Statement, say } from "@/lib/replies/statement";
import { type CarListing, lastSegmentOf } from "@/lib/travel/offer";
import { type Instant, localDayOf, localTimeOf, minutesBetween } from "@/lib/travel/time";
import { advance } from "../planning/advance";
import { cardsOf, type State, selectedCard } from "../state";
import type { Turn } from "../turn/turn";

// Cars are searched for before a flight is chosen, so their hours may not fit it. Other hours are
// another billed search and often another price, so the traveler is asked first.

const CHECK_IN_MINUTES = 90;
const LONGEST_WAIT_MINUTES = 90;
const STEP_MINUTES = 30;
const LAST_STEP_MINUTES = 24 * 60 - STEP_MINUTES;

/** The landing and the take-off, where each falls on the day of that end of the rental. */
type Ends = { car: CarListing; lands?: Instant; leaves?: Instant };

export function tellOfCarHours(turn: Turn): void {
  const ends = endsOf(turn.state);
  if (!ends || !selectedCard(turn.state, "car")) return;
  const clashes = clashesOf(ends);
  turn.say(...clashes);
  if (clashes.length > 0 && hoursFor(ends)) turn.suggest(say("tap.fitCar"), { type: "fit_car" });
}

export async function fitCar(turn: Turn): Promise<void> {
  const { state } = turn;
  const ends = endsOf(state);
  const hours = ends && hoursFor(ends);
  if (hours && state.request.car) {
    state.request = { ...state.request, car: { ...state.request.car, hours } };
    const [pickUp, dropOff] = [{ time: hours.pickUp }, { time: hours.dropOff }];
    turn.say(say("shop.carHours", { pickUp, dropOff }));
  }
  await advance(turn);
}

function endsOf(state: State): Ends | undefined {
  const flight = selectedCard(state, "flight")?.offer;
  const car = cardsOf(state, "car")[0]?.offer;
  if (flight?.kind !== "flight" || car?.kind !== "car") return undefined;
  const onDayOf = (end: Instant, at?: Instant): Instant | undefined =>
    at && localDayOf(at) === localDayOf(end) ? at : undefined;
  return {
    car,
    lands: onDayOf(car.pickUp.at, lastSegmentOf(flight.slices[0]).arrival.at),
    leaves: onDayOf(car.dropOff.at, flight.slices[1]?.segments[0].departure.at),
  };
}

function clashesOf({ car, lands, leaves }: Ends): Statement[] {
  const [pickUp, dropOff] = [localTime(car.pickUp.at), localTime(car.dropOff.at)];
  const clashes: Statement[] = [];
  const wait = lands ? minutesBetween(lands, car.pickUp.at) : 0;
  if (lands && (wait < 0 || wait > LONGEST_WAIT_MINUTES)) {
    const key = wait < 0 ? "shop.carBeforeLanding" : "shop.carLongAfterLanding";
    clashes.push(say(key, { pickUp, lands: localTime(lands) }));
  }
  if (leaves && minutesBetween(car.dropOff.at, leaves) < CHECK_IN_MINUTES) {
    clashes.push(say("shop.carAfterTakeOff", { dropOff, leaves: localTime(leaves) }));
  }
  return clashes;
}

/** Undefined when they would be the hours that the car has, or leave it no time. */
function hoursFor({ car, lands, leaves }: Ends): { pickUp: string; dropOff: string } | undefined {
  const was = { pickUp: localTimeOf(car.pickUp.at), dropOff: localTimeOf(car.dropOff.at) };
  const pickUp = lands ? onTheStep(lands, STEP_MINUTES) : was.pickUp;
  const dropOff = leaves ? onTheStep(leaves, -CHECK_IN_MINUTES) : was.dropOff;
  const isSameDay = localDayOf(car.pickUp.at) === localDayOf(car.dropOff.at);
  const isSame = pickUp === was.pickUp && dropOff === was.dropOff;
  return isSame || (isSameDay && pickUp >= dropOff) ? undefined : { pickUp, dropOff };
}

/** The last half hour, within the same day, that is not past `at` moved by those minutes. */
function onTheStep(at: Instant, movedMinutes: number): string {
  const [hour = 0, minute = 0] = localTimeOf(at).split(":").map(Number);
  const stepped = Math.floor((hour * 60 + minute + movedMinutes) / STEP_MINUTES) * STEP_MINUTES;
  const minutes = Math.min(Math.max(stepped, 0), LAST_STEP_MINUTES);
  return [Math.floor(minutes / 60), minutes % 60].map((n) => `${n}`.padStart(2, "0")).join(":");
}
