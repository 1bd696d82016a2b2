import { z } from "zod";
import { returnSliceOf, stayOf } from "./itinerary";
import { moneySchema } from "./money";
import { cabinSchema } from "./offer";
import type { TripRequest } from "./request";
import { type Day, daySchema, daysBetween } from "./time";

const code = z.string();
const count = z.number().int();

/** The flat, public form of a request. Unknown fields are absent. */
export const requestSummarySchema = z
  .object({
    flight: z
      .object({
        from: code,
        to: code,
        departDate: daySchema,
        returnDate: daySchema,
        travelers: count,
        airline: code,
        nonstop: z.boolean(),
        cabin: cabinSchema,
      })
      .partial(),
    hotel: z
      .object({
        city: code,
        checkIn: daySchema,
        checkOut: daySchema,
        nights: count,
        rooms: count,
        adults: count,
        children: count,
        stars: count,
        maxNightly: moneySchema,
      })
      .partial(),
    car: z.object({ city: code, pickUpDate: daySchema, dropOffDate: daySchema }).partial(),
  })
  .partial();
export type RequestSummary = z.infer<typeof requestSummarySchema>;

export function summarizeRequest(request: TripRequest, landsOn?: Day): RequestSummary {
  const { flight, hotel, car, party } = request;
  const { place, checkIn, checkOut } = stayOf(request, landsOn);
  const children = party?.childAges?.length;
  const outbound = flight?.slices[0];
  return {
    flight: flight && {
      from: outbound?.from?.code,
      to: outbound?.to?.code,
      departDate: outbound?.date,
      returnDate: returnSliceOf(flight)?.date,
      travelers: party && (party.adults ?? 1) + (children ?? 0),
      airline: flight.airline,
      nonstop: flight.nonstop,
      cabin: flight.cabin,
    },
    hotel: hotel && {
      city: place?.code,
      checkIn,
      checkOut,
      nights:
        checkIn && checkOut && checkOut > checkIn ? daysBetween(checkIn, checkOut) : hotel.nights,
      rooms: hotel.rooms,
      adults: party?.adults,
      children,
      stars: hotel.stars,
      maxNightly: hotel.maxNightly,
    },
    car: car && {
      city: (car.place ?? place)?.code,
      pickUpDate: car.pickUpDate ?? checkIn,
      dropOffDate: car.dropOffDate ?? checkOut,
    },
  };
}
