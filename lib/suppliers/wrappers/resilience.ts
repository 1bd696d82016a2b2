import { setTimeout as sleep } from "node:timers/promises";
import type { Checked, Found } from "../outcomes";
import type { FlightSupplier, HotelDirectory, HotelSupplier, OrderPort } from "../ports";
import { isOutage, type Search, withBreaker, withDeadline } from "./breaker";

export type ResilienceOptions = { searchDeadlineMs: number; now(): Date };

type Seller<Query, O> = OrderPort & {
  search: Search<Query, O[]>;
  price(offer: O): Promise<Checked<O>>;
};

const RETRY_WAIT_MS = 100;

/** Only a search is ever cut off: an order must stay readable, and an undo must always be tried. */
export function withResilience<Query, O>(
  seller: Seller<Query, O>,
  { searchDeadlineMs, now }: ResilienceOptions,
): Pick<Seller<Query, O>, "search" | "price" | "read" | "find"> {
  return {
    search: withBreaker(withDeadline(seller.search, searchDeadlineMs), now),
    price: retried(seller.price),
    read: retried(seller.read),
    find: retried(seller.find),
  };
}

export function resilientFlights(
  flights: FlightSupplier,
  resilience: ResilienceOptions,
): FlightSupplier {
  const { seatMaps, bags } = flights;
  return {
    ...flights,
    ...withResilience(flights, resilience),
    seatMaps: retried(seatMaps),
    bags: bags && retried(bags),
  };
}

export function resilientHotels(
  hotels: HotelSupplier,
  resilience: ResilienceOptions,
): HotelSupplier {
  return { ...hotels, ...withResilience(hotels, resilience), ratesAt: retried(hotels.ratesAt) };
}

export function resilientDirectory(directory: HotelDirectory): HotelDirectory {
  const { searchByName, lookUp, isBilled } = directory;
  return {
    ...directory,
    searchByName: isBilled ? searchByName : retried(searchByName),
    lookUp: retried(lookUp),
  };
}

/** A free read is tried once more after an outage, unless it has already been waited out. */
function retried<Args extends unknown[], Outcome extends Checked<unknown> | Found<unknown>>(
  read: (...args: Args) => Promise<Outcome>,
): (...args: Args) => Promise<Outcome> {
  return async (...args) => {
    const first = await read(...args);
    if (first.kind !== "failed" || first.cause === "timeout" || !isOutage(first)) return first;
    await sleep(RETRY_WAIT_MS * (1 + Math.random()));
    return read(...args);
  };
}
