import { z } from "zod";
import { bookableExtraSchema, extraSchema } from "./extra";
import { coordinatesSchema } from "./geo";
import { divide, type Money, moneySchema } from "./money";
import { partySchema, roomSchema } from "./party";
import { daySchema, daysBetween, instantSchema } from "./time";

export const kindSchema = z.enum(["flight", "hotel", "car"]);
export type Kind = z.infer<typeof kindSchema>;

export const supplierNameSchema = z.enum(["amadeus", "sabre", "duffel"]);
export type SupplierName = z.infer<typeof supplierNameSchema>;

export const cabinSchema = z.enum(["economy", "premium_economy", "business", "first"]);
export type Cabin = z.infer<typeof cabinSchema>;

export const fareFamilySchema = z.enum(["basic", "standard", "flexible"]);
export type FareFamily = z.infer<typeof fareFamilySchema>;

export const amenitySchema = z.enum([
  "wifi",
  "breakfast",
  "pool",
  "gym",
  "parking",
  "spa",
  "pets",
  "restaurant",
  "airport_shuttle",
  "accessible",
]);
export type Amenity = z.infer<typeof amenitySchema>;

const priceSchema = z.object({
  /** All taxes and mandatory fees, for the whole party. Always dueNow + dueLater. */
  total: moneySchema,
  /** What we charge the card. */
  dueNow: moneySchema,
  /** What the property collects. */
  dueLater: moneySchema,
  /** These add up to the total. */
  lines: z.array(
    z.object({
      kind: z.enum(["base", "taxes", "fees", "property_fees", "seats", "bags"]),
      amount: moneySchema,
    }),
  ),
  /** The supplier names a mandatory charge that it gives no amount for, so total is a floor. */
  hasUnknownFees: z.boolean(),
  /** Set when the supplier priced in another currency: its total, and the rate that we applied. */
  conversion: z
    .object({ original: moneySchema, rate: z.string(), asOf: daySchema, source: z.string() })
    .optional(),
});
export type Price = z.infer<typeof priceSchema>;

const termsSchema = z.object({
  payment: z.enum(["prepay", "deposit", "guarantee"]),
  cancellation: z.discriminatedUnion("kind", [
    z.object({ kind: z.literal("free"), until: instantSchema }),
    z.object({
      kind: z.literal("refundable"),
      penalty: moneySchema.optional(),
      /** Set where cancelling costs more after this. */
      until: instantSchema.optional(),
    }),
    z.object({ kind: z.literal("nonrefundable") }),
    z.object({ kind: z.literal("unknown") }),
  ]),
  /** How long a ticket issued now is expected to stay voidable. */
  voidableUntil: instantSchema.optional(),
});
export type Terms = z.infer<typeof termsSchema>;

export const stopSchema = z.object({ airport: z.string().length(3), at: instantSchema });
export type Stop = z.infer<typeof stopSchema>;

const segmentSchema = z.object({
  /** The marketing carrier. */
  carrier: z.string().length(2),
  carrierName: z.string(),
  flightNumber: z.string(),
  departure: stopSchema,
  arrival: stopSchema,
  cabin: cabinSchema.nullable(),
  /** Set where another airline flies it. Some have no IATA code. */
  operator: z.object({ carrier: z.string().optional(), name: z.string() }).optional(),
  /** Set where it lands on the way, with no change of flight. */
  stops: z.number().int().optional(),
});
export type Segment = z.infer<typeof segmentSchema>;

const sliceSchema = z.object({ segments: z.tuple([segmentSchema], segmentSchema) });
export type Slice = z.infer<typeof sliceSchema>;

export const propertySchema = z.object({
  /** The same whoever sells it: see property-id.ts. */
  id: z.string(),
  name: z.string(),
  location: coordinatesSchema,
  address: z.string().optional(),
  countryCode: z.string().optional(),
  stars: z.number().optional(),
  amenities: z.array(amenitySchema),
  /** Addresses of pictures, the main one first. */
  photos: z.array(z.string()).optional(),
  /** Guests' mean score out of 10, and how many gave one. */
  reviews: z.object({ score: z.number(), count: z.number().int().optional() }).optional(),
});
export type Property = z.infer<typeof propertySchema>;

const sale = { supplier: supplierNameSchema, price: priceSchema, terms: termsSchema };

// A listing is an offer as a traveler may see it.
const flightListingSchema = z.object({
  kind: z.literal("flight"),
  ...sale,
  slices: z.tuple([sliceSchema], sliceSchema),
  party: partySchema,
  /** The dearest traveler's all-in total. */
  perTraveler: moneySchema,
  /** Null wherever the supplier does not say. */
  fareFamily: fareFamilySchema.nullable(),
  fareName: z.string().nullable(),
  checkedBags: z.number().int().nullable(),
  /** Seats, and bags beyond `checkedBags`. The price includes them. */
  extras: z.array(extraSchema).optional(),
  canHold: z.boolean(),
  /** Each birth date must give the age that was searched for, on the day of the last flight. */
  needsExactAges: z.literal(true).optional(),
  /** The airline sells it only with each traveler's passport. */
  needsPassports: z.literal(true).optional(),
});
export type FlightListing = z.infer<typeof flightListingSchema>;

const hotelListingSchema = z.object({
  kind: z.literal("hotel"),
  ...sale,
  property: propertySchema,
  checkIn: daySchema,
  checkOut: daySchema,
  rooms: z.array(roomSchema).min(1),
  roomName: z.string(),
  breakfastIncluded: z.boolean().nullable(),
  /** The hotel's own words, which the traveler must be shown. */
  conditions: z.array(z.object({ title: z.string(), description: z.string() })).optional(),
  /** Set on a rate that the public cannot book. */
  privateRate: z
    .discriminatedUnion("kind", [
      z.object({ kind: z.literal("negotiated") }),
      /** `publicTotal` is the same stay's best public price when the hotel was asked. */
      z.object({ kind: z.literal("group"), expiresAt: instantSchema, publicTotal: moneySchema }),
    ])
    .optional(),
});
export type HotelListing = z.infer<typeof hotelListingSchema>;

export const carClassSchema = z.enum([
  "mini",
  "economy",
  "compact",
  "midsize",
  "standard",
  "fullsize",
  "suv",
  "minivan",
  "premium",
  "luxury",
]);
export type CarClass = z.infer<typeof carClassSchema>;

const carListingSchema = z.object({
  kind: z.literal("car"),
  ...sale,
  vendorName: z.string(),
  pickUp: stopSchema,
  dropOff: stopSchema,
  /** Null wherever the supplier does not say. */
  carClass: carClassSchema.nullable(),
  /** An example of the class, never a promise. */
  model: z.string().nullable(),
  seats: z.number().int().nullable(),
  automatic: z.boolean().nullable(),
  unlimitedMileage: z.boolean().nullable(),
});
export type CarListing = z.infer<typeof carListingSchema>;

export const listingSchema = z.discriminatedUnion("kind", [
  flightListingSchema,
  hotelListingSchema,
  carListingSchema,
]);
export type Listing = z.infer<typeof listingSchema>;

const bookable = {
  /** What is sold, by whom, whatever the price: equal in every search and check that finds it. */
  key: z.string(),
  /** What the supplier says that it pays the agency on this sale. Never sent to a traveler. */
  commission: moneySchema.optional(),
  /** The code that unlocked a private rate. */
  rateCode: z.string().optional(),
  /** What the adapter needs to price and book it. Opaque to all else, and never sent out. */
  // Its adapter parses it; walking it here too would cost more than all the rest.
  handle: z.custom<z.core.util.JSONType>((handle) => handle !== undefined),
};

export const offerSchema = z.discriminatedUnion("kind", [
  flightListingSchema.extend({
    ...bookable,
    extras: z.array(bookableExtraSchema).optional(),
    /** The bags that its supplier sells with it, once that has been asked. */
    bagsOnSale: z.array(bookableExtraSchema).optional(),
  }),
  hotelListingSchema.extend(bookable),
  carListingSchema.extend(bookable),
]);
export type Offer = z.infer<typeof offerSchema>;
export type FlightOffer = Extract<Offer, { kind: "flight" }>;
export type HotelOffer = Extract<Offer, { kind: "hotel" }>;
export type CarOffer = Extract<Offer, { kind: "car" }>;

export function segmentsOf(flight: FlightListing): Segment[] {
  return flight.slices.flatMap((slice) => slice.segments);
}

/** "ORD–SFO", for each flight of the ticket. */
export function routesOf(flight: FlightListing): string[] {
  return segmentsOf(flight).map(
    ({ departure, arrival }) => `${departure.airport}–${arrival.airport}`,
  );
}

export function lastSegmentOf(slice: Slice): Segment {
  return slice.segments.at(-1) ?? slice.segments[0];
}

/** Every landing before the last: each connection, and each stop within a flight. */
export function stopsOf({ segments }: Slice): number {
  return segments.reduce((count, { stops = 0 }) => count + stops, segments.length - 1);
}

/** All-in, for one room. */
export function nightlyOf(hotel: HotelListing): Money {
  return divide(hotel.price.total, daysBetween(hotel.checkIn, hotel.checkOut) * hotel.rooms.length);
}

/** "Harbor Pine Inn", "United Airlines UA 1542" or "Avis Toyota Corolla". */
export function nameOf(listing: Listing): string {
  if (listing.kind === "hotel") return listing.property.name;
  if (listing.kind === "car") return `${listing.vendorName} ${listing.model ?? ""}`.trim();
  const [first] = listing.slices[0].segments;
  return `${first.carrierName} ${first.carrier} ${first.flightNumber}`;
}

/** "UA 1542 + UA 88". */
export function flightNumbersOf(segments: Segment[]): string {
  return segments.map(({ carrier, flightNumber }) => `${carrier} ${flightNumber}`).join(" + ");
}

/** Such a deadline is best named so: on the traveler's own clock it is not the hour at the counter. */
export function isPickUpTime(listing: Listing, instant: string): boolean {
  return listing.kind === "car" && Date.parse(instant) === Date.parse(listing.pickUp.at);
}
