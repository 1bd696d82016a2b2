import { z } from "zod";
import { moneySchema } from "./money";
import { amenitySchema, cabinSchema, carClassSchema } from "./offer";
import { landmarkSchema, placeSchema } from "./place";
import { clockTimeSchema, daySchema } from "./time";

// What a traveler has said so far. Nothing here is a default or derived: see itinerary.ts.

const count = z.number().int().min(0);

const sliceWishSchema = z
  .object({
    from: placeSchema,
    to: placeSchema,
    date: daySchema,
    departAfter: clockTimeSchema,
    departBefore: clockTimeSchema,
    arriveBy: clockTimeSchema,
  })
  .partial();
export type SliceWish = z.infer<typeof sliceWishSchema>;

const flightWishSchema = z.object({
  /** One for one way, two for a return (the second reversed), more for multi-city. */
  slices: z.array(sliceWishSchema).min(1),
  cabin: cabinSchema.optional(),
  airline: z.string().length(2).optional(),
  nonstop: z.boolean().optional(),
  /** Each way, where stops are allowed. */
  maxStops: z.number().int().positive().optional(),
  noBasicFares: z.boolean().optional(),
  /** For the whole party. */
  maxTotal: moneySchema.optional(),
  /** An IATA special meal code, such as VGML. */
  meal: z.string().length(4).optional(),
  seat: z.enum(["aisle", "window"]).optional(),
});
export type FlightWish = z.infer<typeof flightWishSchema>;

const hotelWishSchema = z
  .object({
    /** Place and dates follow the flight unless stated. */
    place: placeSchema,
    checkIn: daySchema,
    checkOut: daySchema,
    nights: count,
    rooms: count,
    /** At least this many. */
    stars: count,
    maxNightly: moneySchema,
    near: landmarkSchema,
    /** A hotel's name as typed. Only a supplier can say whether it exists. */
    name: z.string(),
    amenities: z.array(amenitySchema),
    freeCancellation: z.boolean(),
  })
  .partial();
export type HotelWish = z.infer<typeof hotelWishSchema>;

const carWishSchema = z
  .object({
    place: placeSchema,
    pickUpDate: daySchema,
    dropOffDate: daySchema,
    hours: z.object({ pickUp: clockTimeSchema, dropOff: clockTimeSchema }),
    carClass: carClassSchema,
  })
  .partial();

const partyWishSchema = z
  .object({
    adults: count,
    /** One entry a child; null until the age is known. */
    childAges: z.array(count.nullable()),
    /** How many of those children fly on a lap. */
    lapInfants: count,
  })
  .partial();

export const tripRequestSchema = z
  .object({
    flight: flightWishSchema,
    hotel: hotelWishSchema,
    car: carWishSchema,
    party: partyWishSchema,
    /** For everything and everyone. */
    budget: moneySchema,
  })
  .partial();
export type TripRequest = z.infer<typeof tripRequestSchema>;
