import { z } from "zod";
import { coordinatesSchema } from "@/lib/travel/geo";
import { moneySchema } from "@/lib/travel/money";
import { kindSchema, stopSchema } from "@/lib/travel/offer";
import { daySchema } from "@/lib/travel/time";

const airport = z.string().length(3);
const count = z.number().int();

/** One slice of a ticket. `slice` is its index there. */
const legSchema = z.object({
  partId: z.string(),
  slice: count,
  departure: stopSchema,
  arrival: stopSchema,
});
export type Leg = z.infer<typeof legSchema>;

const hotelSchema = z.object({ partId: z.string(), name: z.string(), location: coordinatesSchema });
export type Hotel = z.infer<typeof hotelSchema>;

/** Where the traveler is: near an airport, or at a hotel. */
const spotSchema = z.union([z.object({ airport }), hotelSchema]);
export type Spot = z.infer<typeof spotSchema>;

const nights = { firstNight: daySchema, lastMorning: daySchema };

const driver = {
  driver: z.string(),
  age: count,
  vendorName: z.string(),
  /** Another traveler who is old enough, and would drive if named first. */
  olderTraveler: z.string().optional(),
};

/** `partIds` lists the parts concerned. The first is the one to mend. */
function finding<Code extends string, Facts extends z.ZodRawShape>(
  code: Code,
  facts: Facts,
): z.ZodObject<{ code: z.ZodLiteral<Code>; partIds: z.ZodArray<z.ZodString> } & Facts> {
  return z.object({ code: z.literal(code), partIds: z.array(z.string()), ...facts });
}

const BLOCKING = [
  finding("legs_out_of_order", { first: legSchema, second: legSchema }),
  finding("legs_overlap", { first: legSchema, second: legSchema }),
  finding("leg_out_of_reach", { first: legSchema, second: legSchema, km: count }),
  finding("ends_before_start", { name: z.string(), start: daySchema, end: daySchema }),
  finding("child_alone", { on: daySchema }),
  finding("driver_too_young", { ...driver, minimumAge: count }),
] as const;

const WARNINGS = [
  finding("hotel_far", {
    hotel: hotelSchema,
    ...nights,
    /** Where the traveler is on those nights. */
    airport,
    km: count,
    /** The nights that the trip does spend near this hotel, if any. */
    nightsNearby: z.object({ firstNight: daySchema, lastMorning: daySchema.optional() }).optional(),
  }),
  finding("stay_before_arrival", {
    hotel: hotelSchema,
    checkIn: daySchema,
    landing: stopSchema,
    /** The check-in day that suits the landing. */
    firstNight: daySchema,
  }),
  finding("stay_after_departure", { hotel: hotelSchema, checkOut: daySchema, takeOff: stopSchema }),
  finding("no_bed", {
    ...nights,
    near: spotSchema,
    /** The stays that end as these nights begin, and begin as they end. */
    stayBefore: hotelSchema.optional(),
    stayAfter: hotelSchema.optional(),
  }),
  finding("two_beds", { ...nights, first: hotelSchema, second: hotelSchema }),
  finding("airport_change", { landing: stopSchema, takeOff: stopSchema }),
  finding("car_far", { pickUp: stopSchema, near: spotSchema, km: count }),
  finding("car_at_other_airport", { pickUp: stopSchema, landing: stopSchema }),
  finding("car_before_landing", { pickUp: stopSchema, landing: stopSchema }),
  finding("car_due_back_late", { dropOff: stopSchema, takeOff: stopSchema }),
  finding("young_driver_fee", { ...driver, underAge: count }),
  finding("too_few_beds", { hotel: hotelSchema, people: count, beds: count }),
  finding("too_few_seats", { name: z.string(), people: count, seats: count }),
  finding("over_budget", { total: moneySchema, budget: moneySchema }),
  finding("part_left_behind", {
    kind: kindSchema,
    name: z.string(),
    start: daySchema,
    end: daySchema,
  }),
  finding("already_booked", {
    traveler: z.string(),
    kind: kindSchema,
    /** What the traveler already holds, and its first day. */
    name: z.string(),
    start: daySchema,
    /** Absent while that booking is still being made. */
    locator: z.string().optional(),
  }),
] as const;

export const findingSchema = z.discriminatedUnion("code", [...BLOCKING, ...WARNINGS]);
export type Finding = z.infer<typeof findingSchema>;

const BLOCKING_CODES = new Set<string>(BLOCKING.map(({ shape }) => shape.code.value));

/** A trip with a blocking finding cannot be taken, and is never quoted. */
export function isBlocking({ code }: Finding): boolean {
  return BLOCKING_CODES.has(code);
}

/** The findings that are not among the warnings that the traveler accepted. */
export function unacceptedFindings(findings: Finding[], accepted: Finding[]): Finding[] {
  const unused = accepted.map(identityOf);
  return findings.filter((found) => {
    const index = unused.indexOf(identityOf(found));
    if (index >= 0) unused.splice(index, 1);
    return index < 0;
  });
}

// Parsing puts the keys in one order. A booking that has since got its locator is the same one.
function identityOf(found: Finding): string {
  return JSON.stringify({ ...findingSchema.parse(found), locator: undefined });
}
