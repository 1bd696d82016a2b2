import { z } from "zod";
import type { Effect } from "../control/fault-table";
import { airport, findAirport } from "../geography/airports";
import { distanceKm } from "../geography/distance";
import { drawInt } from "../support/draw";
import { decodeKey, encodeKey } from "../support/encoding";
import { sortBy } from "../support/lists";
import { hasStock, isSoldOut, markupOf, noteServed, noteTrouble, unitsSold } from "../world/market";
import type { World } from "../world/world";
import {
  CARS,
  carsIn,
  fleetKey,
  type Hire,
  handoverAtMs,
  hireSchema,
  priceRental,
  type Rental,
  type RentalChoice,
  rentalKey,
  rentalTotal,
  VENDORS,
} from "./rentals";

const LONGEST_ONE_WAY_KM = 4500;
const COUNTERS_BY_SIZE = { large: 5, medium: 3, small: 2 };

type RentalCheck = { kind: "available" | "sold_out"; rental: Rental } | { kind: "expired" };

/** Whether a car can be had now, and for how much, once a fault has had its effect. */
export function checkRental(world: World, choice: RentalChoice, effect?: Effect): RentalCheck {
  const key = rentalKey(choice);
  noteTrouble(world, key, effect);
  if (effect === "rate_expired" || handoverAtMs(choice.pickUp) < world.nowMs()) {
    return { kind: "expired" };
  }
  const fleet = 8 + drawInt(30, world.seed, fleetKey(choice));
  const isLeft = !isSoldOut(world, key) && unitsSold(world, fleetKey(choice)) < fleet;
  const rental = priceRental(world.seed, choice, markupOf(world, key));
  return { kind: isLeft ? "available" : "sold_out", rental };
}

export function noteServedRental(world: World, rental: Rental): void {
  const { vendor, car, pickUp, dropOff } = rental;
  noteServed(world, rentalKey(rental), {
    kind: "car",
    supplier: "sabre",
    name: `${vendor.name} ${car.model}`,
    total: rentalTotal(rental),
    carType: car.type,
    pickUp: pickUp.airport,
    dropOff: dropOff.airport,
  });
}

/** The cars on offer, cheapest first. None may be left in another country. */
export function searchRentals(world: World, hire: Hire): Rental[] {
  const [from, to] = [airport(hire.pickUp.airport), airport(hire.dropOff.airport)];
  const isDrivable = from.country === to.country && distanceKm(from, to) < LONGEST_ONE_WAY_KM;
  if (!isDrivable || !hasStock(world, "sabre")) return [];
  const rentals = VENDORS.slice(0, COUNTERS_BY_SIZE[from.size])
    .flatMap((vendor) =>
      carsIn(from.country).map((car) => checkRental(world, { ...hire, vendor, car })),
    )
    .flatMap((check) => (check.kind === "available" ? [check.rental] : []));
  for (const rental of rentals) {
    noteServedRental(world, rental);
    world.verifiedOffers.delete(rentalKey(rental));
  }
  return sortBy(rentals, (rental) => rentalTotal(rental).minor);
}

/** Short, because a booking key holds it and may have only 240 characters. */
export function rentalKeyOf(rental: Rental): string {
  const { pickUp, dropOff, currency, vendor, car } = rental;
  const handovers = [pickUp, dropOff].flatMap(({ airport, date, time }) => [airport, date, time]);
  return encodeKey(
    [vendor.code, car.type, currency, rentalTotal(rental).minor, ...handovers].join(),
  );
}

export function readRentalKey(
  world: World,
  key: string,
): { choice: RentalChoice; shownMinor: number } | undefined {
  const [vendorCode, carType, currency, shown, ...handovers] =
    decodeKey(z.string(), key)?.split(",") ?? [];
  const [pickUp, dropOff] = [0, 3].map((at) => {
    const [code = "", date, time] = handovers.slice(at);
    return { airport: findAirport(code)?.code, date, time };
  });
  const hire = hireSchema.safeParse({ pickUp, dropOff, currency }).data;
  const vendor = VENDORS.find(({ code }) => code === vendorCode);
  const car = CARS.find(({ type }) => type === carType);
  if (!hire || !vendor || !car || !hasStock(world, "sabre")) return undefined;
  return { choice: { ...hire, vendor, car }, shownMinor: Number(shown) };
}
