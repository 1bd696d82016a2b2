import { z } from "zod";
import { MAX_TRAVELERS, manifestSchema, travelerSchema } from "./party";
import { daySchema } from "./time";

const REGION_NAMES = new Intl.DisplayNames("en", { type: "region", fallback: "none" });
/** Unions, test regions and territories that CLDR names and ISO 3166 does not assign. */
const NOT_COUNTRIES = /^(AC|CP|CQ|DG|EA|EU|EZ|IC|QO|TA|UN|XA|XB|ZZ)$/;

/** A code that has been replaced, such as UK or SU, is none. */
export function isCountryCode(code: string): boolean {
  if (!/^[A-Z]{2}$/.test(code) || NOT_COUNTRIES.test(code)) return false;
  return new Intl.Locale(`und-${code}`).region === code && REGION_NAMES.of(code) !== undefined;
}

export const passportSchema = z.object({
  number: z
    .string()
    .transform((number) => number.normalize("NFKC").replace(/[\s-]/g, "").toUpperCase())
    .pipe(z.string().regex(/^[A-Z0-9]{5,15}$/, "A passport number has 5 to 15 letters or digits")),
  /** The country that issued it. */
  country: z
    .string()
    .trim()
    .toUpperCase()
    .refine(isCountryCode, "Expected a country's two-letter code, such as GB"),
  expiresOn: daySchema,
});
export type Passport = z.infer<typeof passportSchema>;

/** What the travelers' form sends. The passports are taken out on arrival: no manifest holds one. */
export const travelersFormSchema = manifestSchema.extend({
  travelers: z
    .array(travelerSchema.extend({ passport: passportSchema.optional() }))
    .min(1)
    .max(MAX_TRAVELERS),
});
export type TravelersForm = z.infer<typeof travelersFormSchema>;
