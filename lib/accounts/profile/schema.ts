import { z } from "zod";
import { manifestSchema, travelerSchema } from "@/lib/travel/party";
import { placeSchema } from "@/lib/travel/place";

export const MAX_PEOPLE = 20;
export const MAX_LOYALTY_NUMBERS = 20;

const identitySchema = travelerSchema.omit({ seat: true, meal: true, loyalty: true });
const wishesSchema = travelerSchema.pick({ seat: true, meal: true });
const companionSchema = travelerSchema.omit({ loyalty: true });
export type Person = z.infer<typeof companionSchema>;

export const loyaltyNumberSchema = travelerSchema.shape.loyalty.unwrap().shape.number;

/** Without an airline, it goes to whichever is flown. */
const loyaltySchema = z.object({
  id: z.string(),
  airline: z.string().optional(),
  number: z.string(),
});
export type Loyalty = z.infer<typeof loyaltySchema>;

const commonSchema = wishesSchema.extend({
  /** The owner, as on their ID. */
  self: identitySchema.optional(),
  contact: manifestSchema.shape.contact.partial().default({}),
  companions: z
    .array(companionSchema)
    .max(MAX_PEOPLE, `At most ${MAX_PEOPLE} companions can be saved`)
    .default([]),
});

export const profileSchema = commonSchema.extend({
  home: placeSchema.optional(),
  loyalty: z.array(loyaltySchema).default([]),
});
export type Profile = z.infer<typeof profileSchema>;

/** What a browser is given. A saved loyalty number never comes back whole. */
export const profileViewSchema = commonSchema.extend({
  home: placeSchema.pick({ code: true, name: true, localNames: true }).optional(),
  loyalty: z.array(
    loyaltySchema
      .omit({ number: true })
      .extend({ airlineName: z.string().optional(), masked: z.string() }),
  ),
});
export type ProfileView = z.infer<typeof profileViewSchema>;

/** The whole profile: what is left out is removed. */
export const profileEditSchema = z.strictObject({
  ...commonSchema.shape,
  /** A city or airport, by name or code. */
  homeAirport: z.string().trim().max(100).optional(),
  /** A saved number is kept by its `id`. An airline is a name or a code. */
  loyalty: z
    .array(
      z
        .strictObject({
          id: z.string().optional(),
          airline: z.string().trim().max(100).optional(),
          number: loyaltyNumberSchema.optional(),
        })
        .refine(({ id, number }) => id ?? number, { path: ["number"], error: "Enter the number" }),
    )
    .max(MAX_LOYALTY_NUMBERS, `At most ${MAX_LOYALTY_NUMBERS} loyalty numbers can be saved`)
    .default([]),
});
export type ProfileEdit = z.infer<typeof profileEditSchema>;
