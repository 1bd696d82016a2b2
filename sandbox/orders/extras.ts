import { z } from "zod";
import type { Effect } from "../control/fault-table";
import { extrasKey, rowsOf, type Seat, seatKey } from "../flights/cabins";
import type { FareRequest, TravelerType } from "../flights/fares";
import { splitJourneys } from "../flights/schedule";
import { sum } from "../support/lists";
import { minorFromDollars } from "../support/money";
import { markupOf, noteTrouble } from "../world/market";
import type { World } from "../world/world";

// Seats and checked bags, sold with a fare. A bag is for all of its flights.

export const extraSchema = z.object({
  /** A place in the fare's party. */
  traveler: z.int(),
  /** Absent for a bag. */
  seat: z.object({ segment: z.int(), name: z.string() }).optional(),
  priceMinor: z.int(),
});
export type Extra = z.infer<typeof extraSchema>;
export type WantedExtra = Omit<Extra, "priceMinor">;

export const MOST_BAGS = 2;
export const BAG_KG = 23;
const BAG_DOLLARS_EACH_WAY = 35;

export const extrasMinorOf = (extras: readonly Extra[] = []): number =>
  sum(extras.map(({ priceMinor }) => priceMinor));

export function bagPriceMinor(world: World, fare: FareRequest): number {
  const ways = splitJourneys(fare.slices.flat()).length;
  const dollars = BAG_DOLLARS_EACH_WAY * ways * markupOf(world, extrasKey(fare));
  return minorFromDollars(dollars, fare.currency);
}

/** A lap infant takes no seat, and only an adult sits at an exit. */
export const maySit = (type: TravelerType | undefined, seat: Seat): boolean =>
  !seat.isTaken && (type === "adult" || (type === "child" && !seat.isExit));

/** `sold_out` takes every seat of the fare's flights, and `price_up` raises seats and bags. */
export function strikeExtras(world: World, fare: FareRequest, effect: Effect | undefined): void {
  noteTrouble(world, extrasKey(fare), effect);
}

/** Those of the wanted extras that can be sold now. `seat_taken` gives the first seat away. */
export function sellableExtras(
  world: World,
  fare: FareRequest,
  wanted: readonly WantedExtra[],
  effect?: Effect,
): Extra[] {
  const flights = fare.slices.flat();
  const [lost] = seatKeysOf(fare, wanted);
  if (lost && effect === "seat_taken") noteTrouble(world, lost, "sold_out");
  return wanted.flatMap((extra, at): Extra[] => {
    const { traveler, seat } = extra;
    const type = fare.party[traveler];
    const earlier = wanted.slice(0, at);
    if (!seat) {
      const bags = earlier.filter((other) => !other.seat && other.traveler === traveler).length;
      const isSold = type !== undefined && type !== "infant" && bags < MOST_BAGS;
      return isSold ? [{ traveler, priceMinor: bagPriceMinor(world, fare) }] : [];
    }
    const flight = flights[seat.segment];
    const found = (flight ? rowsOf(world, fare, flight) : [])
      .flatMap(({ sections }) => sections.flat())
      .find(({ name }) => name === seat.name);
    const isRepeat = earlier.some(
      (other) =>
        other.seat?.segment === seat.segment &&
        (other.seat.name === seat.name || other.traveler === traveler),
    );
    const isSold = found && !isRepeat && maySit(type, found);
    return isSold ? [{ ...extra, priceMinor: found.priceMinor }] : [];
  });
}

export function seatKeysOf(fare: FareRequest, extras: readonly WantedExtra[] = []): string[] {
  return extras.flatMap(({ seat }) => {
    const flight = seat && fare.slices.flat()[seat.segment];
    return flight ? seatKey(flight, seat.name) : [];
  });
}
