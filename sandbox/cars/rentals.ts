import { z } from "zod";
import type { Money } from "../control/schema";
import { airport } from "../geography/airports";
import { distanceKm } from "../geography/distance";
import { drawBetween } from "../support/draw";
import { words } from "../support/lists";
import { minorFromDollars } from "../support/money";
import { DAY_MS, instantAt } from "../support/time";

const vendorSchema = z.object({ code: z.string(), name: z.string() });
const carSchema = z.object({
  /** An ACRISS code: class, body, gearbox, and fuel or air conditioning. */
  type: z.string(),
  model: z.string(),
  seats: z.int(),
  bags: z.int(),
  dailyDollars: z.number(),
});

export const VENDORS: readonly z.infer<typeof vendorSchema>[] = [
  { code: "ZE", name: "Hertz" },
  { code: "ZI", name: "Avis" },
  { code: "ET", name: "Enterprise" },
  { code: "ZD", name: "Budget" },
  { code: "SX", name: "Sixt" },
];

export const CARS: readonly z.infer<typeof carSchema>[] = [
  { type: "ECAR", model: "Kia Rio or similar", seats: 4, bags: 1, dailyDollars: 34 },
  { type: "CCAR", model: "Nissan Versa or similar", seats: 5, bags: 2, dailyDollars: 38 },
  { type: "ICAR", model: "Toyota Corolla or similar", seats: 5, bags: 2, dailyDollars: 43 },
  { type: "FCAR", model: "Toyota Camry or similar", seats: 5, bags: 3, dailyDollars: 51 },
  { type: "IFAR", model: "Toyota RAV4 or similar", seats: 5, bags: 3, dailyDollars: 62 },
  { type: "MVAR", model: "Kia Carnival or similar", seats: 7, bags: 4, dailyDollars: 84 },
  { type: "LCAR", model: "BMW 5 Series or similar", seats: 5, bags: 3, dailyDollars: 118 },
  { type: "ECMR", model: "Opel Corsa or similar", seats: 4, bags: 1, dailyDollars: 29 },
  { type: "CDMR", model: "Seat Leon or similar", seats: 5, bags: 2, dailyDollars: 33 },
];

const ONLY_AUTOMATICS = new Set(words("US CA PR JP KR CN TW HK SG TH AU NZ AE QA SA"));

export const carsIn = (country: string): typeof CARS =>
  CARS.filter(({ type }) => type[2] === "A" || !ONLY_AUTOMATICS.has(country));

/** A counter, and the date and time on its own clock. */
const handoverSchema = z.object({
  airport: z.string(),
  date: z.iso.date(),
  time: z.iso.time({ precision: -1 }),
});
type Handover = z.infer<typeof handoverSchema>;

export const hireSchema = z.object({
  pickUp: handoverSchema,
  dropOff: handoverSchema,
  currency: z.string(),
});
export type Hire = z.infer<typeof hireSchema>;

const rentalChoiceSchema = hireSchema.extend({ vendor: vendorSchema, car: carSchema });
export type RentalChoice = z.infer<typeof rentalChoiceSchema>;

/** Every rental is paid at the counter, and cancels free. */
export const rentalSchema = rentalChoiceSchema.extend({
  days: z.int(),
  dailyMinor: z.int(),
  oneWayMinor: z.int(),
  chargesMinor: z.int(),
});
export type Rental = z.infer<typeof rentalSchema>;

export function handoverAtMs({ airport: code, date, time }: Handover): number {
  const minuteOfDay = Number(time.slice(0, 2)) * 60 + Number(time.slice(3));
  return instantAt(date, minuteOfDay, airport(code).zone);
}

export const fleetKey = ({ vendor, car, pickUp }: RentalChoice): string =>
  `${vendor.code}|${car.type}|${pickUp.airport}|${pickUp.date}`;

export const rentalKey = (choice: RentalChoice): string =>
  `${fleetKey(choice)}|${choice.dropOff.airport}|${choice.dropOff.date}`;

export function priceRental(seed: number, choice: RentalChoice, markup: number): Rental {
  const { car, vendor, pickUp, dropOff, currency } = choice;
  const days = Math.max(1, Math.ceil((handoverAtMs(dropOff) - handoverAtMs(pickUp)) / DAY_MS));
  const daily =
    car.dailyDollars *
    drawBetween(0.85, 1.3, seed, "cars", pickUp.airport) *
    drawBetween(0.9, 1.15, seed, vendor.code, pickUp.airport, pickUp.date) *
    markup;
  const km = distanceKm(airport(pickUp.airport), airport(dropOff.airport));
  const oneWay = km === 0 ? 0 : Math.round(40 + 0.15 * km);
  return {
    ...choice,
    days,
    dailyMinor: minorFromDollars(daily, currency),
    oneWayMinor: minorFromDollars(oneWay, currency),
    // Sales tax and the airport's concession fee, then its daily facility charge.
    chargesMinor: minorFromDollars(0.19 * (daily * days + oneWay) + 6 * days, currency),
  };
}

export function rentalTotal({
  days,
  dailyMinor,
  oneWayMinor,
  chargesMinor,
  currency,
}: Rental): Money {
  return { minor: days * dailyMinor + oneWayMinor + chargesMinor, currency };
}
