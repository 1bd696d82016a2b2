import { z } from "zod";
import { optionRefSchema } from "@/lib/commands/command";
import { AIRLINES } from "@/lib/travel/airlines";
import { attributeSchema } from "@/lib/travel/attribute";
import { kindSchema } from "@/lib/travel/offer";
import { extremeSchema, preferenceSchema } from "@/lib/travel/preference";
import { daySchema } from "@/lib/travel/time";
import { intentSchema } from "../intent/intent";
import { MAX_POSITION } from "../roles/references";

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

const kind = kindSchema.optional();
const refs = z
  .array(
    optionRefSchema
      .pick({ kind: true, position: true, name: true })
      .extend({ extreme: extremeSchema.optional() }),
  )
  .max(MAX_POSITION);

/** What a model may propose. None of these changes policy, cancels, agrees or opens a case. */
const proposedCommandSchema = z.discriminatedUnion("type", [
  /** The message describes or changes a trip, as the other fields say. */
  z.object({ type: z.literal("edit_plan") }),
  z.object({ type: z.enum(["ask_policy", "ask_booking", "ask_lowest"]) }),
  z.object({ type: z.literal("chat"), topic: z.enum(["greeting", "thanks", "help"]) }),
  z.object({ type: z.literal("ask_pages"), otherwise: z.literal("off_topic").optional() }),
  z.object({ type: z.literal("show_more"), kind }),
  z.object({ type: z.literal("sort"), preference: preferenceSchema, kind }),
  z.object({ type: z.literal("select"), refs }),
  z.object({
    type: z.literal("ask_options"),
    refs,
    attributes: z.array(attributeSchema).optional(),
    isComparison: z.boolean().optional(),
  }),
]);

const claimsSchema = intentSchema
  .pick({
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
    command: proposedCommandSchema,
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
