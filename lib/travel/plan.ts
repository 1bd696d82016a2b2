import { z } from "zod";
import { filterSchema } from "./attribute";
import { bagWishSchema, extraSchema } from "./extra";
import { flexibleDaysSchema } from "./flexible-days";
import { moneySchema } from "./money";
import type { Kind } from "./offer";
import { amenitySchema, cabinSchema, carClassSchema, kindSchema, propertySchema } from "./offer";
import type { Party } from "./party";
import { SEAT_AGE } from "./party";
import { landmarkSchema, placeSchema } from "./place";
import { specialRequestSchema } from "./special-request";
import { clockTimeSchema, daySchema, instantSchema } from "./time";

// What a traveler has asked for so far. Defaults and derived dates are in itinerary.ts.

/** Amadeus sells at most six legs on one ticket. The other limits bound a turn's searches. */
export const PLAN_LIMITS = { legs: 6, flight: 3, hotel: 6, car: 3, otherAirports: 4 } as const;

const count = z.number().int().min(0);

export const partIdSchema = z
  .string()
  .regex(/^(flight|hotel|car)-\d{1,4}$/, "Expected a part's id, such as hotel-2");

const airportTimeSchema = z.object({ airport: z.string().length(3), at: instantSchema });

const legSchema = z
  .object({
    from: placeSchema,
    to: placeSchema,
    date: daySchema,
    departAfter: clockTimeSchema,
    departBefore: clockTimeSchema,
    arriveBy: clockTimeSchema,
    /** Marks the way home when it lands somewhere other than where the trip began. */
    endsTrip: z.boolean(),
    /** Only these flights will do: "UA 1542 + UA 88". */
    flightNumbers: z.string(),
    /** Where and when the chosen flight leaves and lands. Stays and cars follow it. */
    chosen: z.object({ departure: airportTimeSchema, arrival: airportTimeSchema }),
  })
  .partial();
export type Leg = z.infer<typeof legSchema>;

/** The wishes that have no field of their own. */
const filtersSchema = z.array(filterSchema);

/** The seats and bags picked on one fare. */
const picksSchema = z.object({
  offerKey: z.string(),
  /** Its flights. Seats follow the choice to another fare on the same ones. */
  subject: z.string(),
  extras: z.array(extraSchema),
  /** The wish that the seats were picked for, unless the traveler picked them. */
  seatWish: z.string().optional(),
});
export type Picks = z.infer<typeof picksSchema>;

/** One ticket. */
const flightPartSchema = z.object({
  id: partIdSchema,
  kind: z.literal("flight"),
  legs: z.array(legSchema).min(1),
  cabin: cabinSchema.optional(),
  airline: z.string().length(2).optional(),
  nonstop: z.boolean().optional(),
  /** On each leg, where stops are allowed. */
  maxStops: z.number().int().positive().optional(),
  noBasicFares: z.boolean().optional(),
  /** For the whole party. */
  maxTotal: moneySchema.optional(),
  /** An IATA special meal code, such as VGML. */
  meal: z.string().length(4).optional(),
  seat: z.enum(["aisle", "window"]).optional(),
  picks: picksSchema.optional(),
  filters: filtersSchema.optional(),
  /** The days that are priced beside the legs' own. */
  flexibleDays: flexibleDaysSchema.optional(),
  /** The airports that are priced beside the first leg's own. */
  otherAirports: z.array(z.string().length(3)).optional(),
});
export type FlightPart = z.infer<typeof flightPartSchema>;

/** One stay. Its place and dates follow the flights and the stay before it, unless stated. */
const hotelPartSchema = z
  .object({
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
    /** The words from that name onward, in case the reader cut it short. */
    nameInFull: z.string(),
    /** The hotel of that name, once a supplier has listed it. */
    property: propertySchema,
    amenities: z.array(amenitySchema),
    freeCancellation: z.boolean(),
    filters: filtersSchema,
  })
  .partial()
  .extend({ id: partIdSchema, kind: z.literal("hotel") });
export type HotelPart = z.infer<typeof hotelPartSchema>;

const counterSchema = z.object({ airport: z.string().length(3), time: clockTimeSchema });

/** One rental. Its places and dates follow the flights and stays, unless stated. */
const carPartSchema = z
  .object({
    place: placeSchema,
    dropOffPlace: placeSchema,
    pickUpDate: daySchema,
    dropOffDate: daySchema,
    /** The airports and hours that suit the chosen flights. */
    fitted: z.object({ pickUp: counterSchema, dropOff: counterSchema }).partial(),
    carClass: carClassSchema,
    filters: filtersSchema,
  })
  .partial()
  .extend({ id: partIdSchema, kind: z.literal("car") });
export type CarPart = z.infer<typeof carPartSchema>;

const partSchema = z.discriminatedUnion("kind", [flightPartSchema, hotelPartSchema, carPartSchema]);
export type Part = z.infer<typeof partSchema>;
export type PartOf<K extends Kind> = Extract<Part, { kind: K }>;

const partyWishSchema = z
  .object({
    adults: count,
    /** One entry a child; null until the age is known. */
    childAges: z.array(count.nullable()),
    /** How many of those children fly on a lap. */
    lapInfants: count,
  })
  .partial();
export type PartyWish = z.infer<typeof partyWishSchema>;

/** A plan is never changed in place, so an earlier one can be kept for Undo. */
export const planSchema = z.object({
  /** Stays are listed in the order in which they are slept in. */
  parts: z.array(partSchema),
  party: partyWishSchema.optional(),
  /** For everything and everyone. */
  budget: moneySchema.optional(),
  /** Fares are compared with these in their price. */
  bags: bagWishSchema.optional(),
  /** Set when seats are to be picked for the party, side by side, on whichever flight is chosen. */
  seating: z.object({ hasLegroom: z.boolean().optional() }).optional(),
  requests: z.array(specialRequestSchema).optional(),
});
export type Plan = z.infer<typeof planSchema>;

export const EMPTY_PLAN: Plan = { parts: [] };

export function partsOfKind<K extends Kind>({ parts }: Plan, kind: K): PartOf<K>[] {
  return parts.filter((part): part is PartOf<K> => part.kind === kind);
}

export function firstPart<K extends Kind>(plan: Plan, kind: K): PartOf<K> | undefined {
  return partsOfKind(plan, kind)[0];
}

export function findPart({ parts }: Plan, id: string | undefined): Part | undefined {
  return parts.find((part) => part.id === id);
}

/** The plan with this part in place of the one that has its id. */
export function withPart(plan: Plan, part: Part): Plan {
  return { ...plan, parts: plan.parts.map((other) => (other.id === part.id ? part : other)) };
}

export function kindOfPartId(partId: string): Kind {
  return kindSchema.parse(partId.split("-")[0]);
}

/** The id that the next part of this kind will get: "hotel-2" beside "hotel-1". */
export function nextPartId(plan: Plan, kind: Kind): string {
  const numbers = partsOfKind(plan, kind).map(({ id }) => Number(id.slice(kind.length + 1)));
  return `${kind}-${Math.max(0, ...numbers) + 1}`;
}

/** One adult unless told otherwise, or one for each room. Null while an age is unknown. */
export function partyOf(plan: Plan): Party | null {
  const { party } = plan;
  const stated = party?.childAges ?? [];
  const ages = stated.filter((age) => age !== null).sort((a, b) => a - b);
  if (ages.length < stated.length) return null;
  const lapInfants = Math.min(party?.lapInfants ?? 0, ages.filter((age) => age < SEAT_AGE).length);
  return {
    adults: party?.adults || mostRooms(plan) || 1,
    childAges: ages.slice(lapInfants),
    lapInfants,
  };
}

/** The most rooms that any stay asks for, or 0 if none says. */
export function mostRooms(plan: Plan): number {
  return Math.max(0, ...partsOfKind(plan, "hotel").map(({ rooms = 0 }) => rooms));
}
