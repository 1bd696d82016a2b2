import type { TripSummary } from "@/lib/booking/summary";
import { stayOf } from "@/lib/travel/itinerary";
import { type Kind, kindSchema, lastSegmentOf } from "@/lib/travel/offer";
import type { TripRequest } from "@/lib/travel/request";
import { localDayOf } from "@/lib/travel/time";
import { rentalOf } from "../planning/orders";
import { type BookedPlan, emptyPlan, type State } from "../state";

// The plan behind each booked journey is kept, so that any of them can be taken up and changed.

export function bookedPlanOf(state: State, journeyId: string | undefined): BookedPlan | undefined {
  return state.bookedPlans.find((plan) => plan.journeyId === journeyId);
}

/** Puts a journey's plan back in hand as it was booked, in place of whatever was there. */
export function takeUp(state: State, plan: BookedPlan): void {
  endChanging(state);
  Object.assign(state, emptyPlan(), structuredClone(plan), { changedChips: [], isSettled: true });
}

export function endChanging(state: State): void {
  const { changing } = state;
  state.ruledOut = state.ruledOut.filter((key) => !changing?.ruledOut.includes(key));
  state.changing = undefined;
}

/** The plan in hand has been booked. The parts that it did not buy are as they were. */
export function rememberPlan(state: State, journeyId: string): void {
  const { request, landsOn, namedHotel } = state;
  const aisles = { ...bookedPlanOf(state, journeyId)?.aisles, ...state.aisles };
  for (const kind of kindSchema.options) if (!request[kind]) delete aisles[kind];
  store(state, { journeyId, request, landsOn, namedHotel, aisles }, true);
}

/** A change that was not planned here, such as a replacement for a cancelled flight. */
export function followReplacement(state: State, { journeyId, items }: TripSummary): void {
  const plan = bookedPlanOf(state, journeyId);
  if (!plan) return;
  const next = structuredClone(plan);
  const { flight, hotel, car } = next.request;
  for (const { listing } of items) {
    delete next.aisles[listing.kind];
    if (listing.kind === "hotel" && hotel) {
      const { checkIn, checkOut } = listing;
      if (hotel.checkIn) Object.assign(hotel, { checkIn, checkOut, nights: undefined });
    } else if (listing.kind === "car" && car?.pickUpDate) {
      car.pickUpDate = localDayOf(listing.pickUp.at);
      car.dropOffDate = localDayOf(listing.dropOff.at);
    } else if (listing.kind === "flight" && flight) {
      next.landsOn = localDayOf(lastSegmentOf(listing.slices[0]).arrival.at);
      for (const [index, { segments }] of listing.slices.entries()) {
        const wish = flight.slices[index];
        if (wish) wish.date = localDayOf(segments[0].departure.at);
      }
    }
  }
  store(state, next, state.journeyId === journeyId);
}

/** Forgets whatever of a journey no longer stands, so that it can be bought again. */
export function keepOnly(state: State, journeyId: string, standing: Kind[]): void {
  state.purchases = state.purchases.filter(
    (purchase) => purchase.journeyId !== journeyId || standing.includes(purchase.kind),
  );
  const plan = bookedPlanOf(state, journeyId);
  const isInHand = state.journeyId === journeyId;
  if (!plan) return;
  if (standing.length === 0) {
    state.bookedPlans = state.bookedPlans.filter((other) => other !== plan);
    if (isInHand) endChanging(state);
    if (isInHand) Object.assign(state, emptyPlan());
    return;
  }
  const aisles = Object.fromEntries(
    standing.flatMap((kind) => (plan.aisles[kind] ? [[kind, plan.aisles[kind]]] : [])),
  );
  store(state, { ...plan, aisles, request: requestFor(plan, standing) }, isInHand);
}

/** What followed a part that has gone keeps the place and dates that it had from it. */
function requestFor({ request, landsOn }: BookedPlan, kinds: Kind[]): TripRequest {
  const { flight, hotel, car, ...rest } = request;
  const has = (kind: Kind): boolean => kinds.includes(kind);
  const hasLostLead = flight ? !has("flight") : hotel !== undefined && !has("hotel");
  const stay = hasLostLead && { ...stayOf(request, landsOn), nights: undefined };
  const rental = hasLostLead && !has("hotel") && rentalOf(request, landsOn);
  return {
    ...rest,
    ...(flight && has("flight") && { flight }),
    ...(hotel && has("hotel") && { hotel: { ...hotel, ...stay } }),
    ...(car && has("car") && { car: { ...car, ...rental } }),
  };
}

function store(state: State, plan: BookedPlan, isInHand: boolean): void {
  const others = state.bookedPlans.filter(({ journeyId }) => journeyId !== plan.journeyId);
  state.bookedPlans = [...others, structuredClone(plan)];
  if (isInHand) takeUp(state, plan);
}
