import { times } from "@/lib/travel/money";
import type { TripRequest } from "@/lib/travel/request";
import type { Intent, Withdrawal } from "../intent";
import type { Draft } from "./draft";

const MAX_STARS = 5;

function stated<T extends object>(wishes: T): Partial<T> {
  const kept: Partial<T> = { ...wishes };
  for (const key in kept) if (kept[key] === undefined) delete kept[key];
  return kept;
}

export function withdraw({ request }: Draft, withdrawn: Withdrawal[]): void {
  const { flight, hotel, car } = request;
  for (const wish of withdrawn) {
    if (wish === "carClass") delete car?.carClass;
    else if (wish === "stars" || wish === "near" || wish === "name" || wish === "maxNightly")
      delete hotel?.[wish];
    else if (wish !== "budget") delete flight?.[wish];
    else {
      delete request.budget;
      delete flight?.maxTotal;
      delete hotel?.maxNightly;
    }
  }
}

function applyBudgets(request: TripRequest, { budgets }: Intent): void {
  const { flight, hotel, party } = request;
  const heads = (party?.adults ?? 1) + (party?.childAges?.length ?? 0);
  for (const { covers, limit } of budgets) {
    const whole = covers.endsWith("_each") ? times(limit, heads) : limit;
    if (covers === "night" && hotel) hotel.maxNightly = limit;
    else if (covers.startsWith("flight") && flight) flight.maxTotal = whole;
    else if (covers !== "night") request.budget = whole;
  }
}

export function applyWishes({ request }: Draft, intent: Intent): void {
  const { flight, hotel, car } = request;
  const { cabin, airline, nonstop, noBasicFares, meal, seat, carClass } = intent;
  if (flight) Object.assign(flight, stated({ cabin, airline, nonstop, noBasicFares, meal, seat }));
  // Whatever is said of stops takes the place of an earlier limit.
  if (flight && nonstop !== undefined) flight.maxStops = intent.maxStops;
  if (car) Object.assign(car, stated({ carClass }));
  if (hotel) {
    const { rooms, freeCancellation, hotelName: name } = intent;
    const stars = intent.stars && Math.min(intent.stars, MAX_STARS);
    const wished = new Set([...(hotel.amenities ?? []), ...intent.amenities]);
    const amenities = [...wished].filter((it) => !intent.droppedAmenities.includes(it));
    Object.assign(hotel, stated({ rooms, stars, freeCancellation, name }));
    hotel.amenities = amenities.length > 0 ? amenities : undefined;
  }
  applyBudgets(request, intent);
}
