import { z } from "zod";
import { AIRLINES } from "@/lib/travel/airlines";
import { kindSchema } from "@/lib/travel/offer";
import { daySchema } from "@/lib/travel/time";
import { intentSchema } from "../intent";

// The part of an Intent that a model may propose. It can add to a trip but take nothing away, and
// its values are held to narrower bounds than the grammar's, which cannot make one up.

const { shape } = intentSchema;
const small = z.number().int().min(0).max(99);
const time = z.iso.time({ precision: -1 }).optional();

const when = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("day"), day: daySchema }),
  z.object({
    kind: z.literal("doubt"),
    why: z.literal("vague"),
    choices: z.array(daySchema).min(1).max(4),
  }),
]);

const budget = shape.budgets.element.refine(
  ({ limit }) => limit.minor > 0 && Intl.supportedValuesOf("currency").includes(limit.currency),
);

const claimsSchema = intentSchema
  .pick({
    act: true,
    products: true,
    places: true,
    tripType: true,
    cabin: true,
    nonstop: true,
    noBasicFares: true,
    seat: true,
    carClass: true,
    amenities: true,
    freeCancellation: true,
    hotelName: true,
    landmark: true,
    theme: true,
  })
  .extend({
    dates: z.array(shape.dates.element.extend({ when })),
    times: z.array(
      shape.times.element.extend({ departAfter: time, departBefore: time, arriveBy: time }),
    ),
    nights: z.object({ count: small, product: kindSchema.optional() }).optional(),
    party: z
      .object({
        adults: small,
        children: small,
        childAges: z.array(small.max(17)).max(9),
        isAddition: z.boolean(),
      })
      .partial()
      .optional(),
    rooms: small.optional(),
    stars: small.min(1).max(5).optional(),
    airline: z
      .string()
      .refine((code) => AIRLINES.some((it) => it.code === code))
      .optional(),
    budgets: z.array(budget),
  });

export const proposalSchema = claimsSchema.extend({
  /** The traveler's own words that each field rests on. */
  evidence: z.array(z.object({ field: claimsSchema.keyof(), quote: z.string() })),
});
export type Proposal = z.infer<typeof proposalSchema>;
export type Claim = Proposal["evidence"][number]["field"];
