import { z } from "zod";
import { digestOf } from "@/lib/platform/digest";
import { type Money, parseMoney } from "@/lib/travel/money";
import {
  type Cabin,
  type CarClass,
  cabinSchema,
  carClassSchema,
  type FareFamily,
  fareFamilySchema,
} from "@/lib/travel/offer";

/** A rule that is absent allows everything. */
export type Policy = {
  name: string;
  /** Follows from the rules, so that the audit trail names exactly those in force. */
  version: string;
  flights: {
    cabins?: Cabin[];
    fareFamilies?: FareFamily[];
    maxPerSegment?: Money;
    preferredCarriers?: string[];
  };
  hotels: { maxNightly?: Money };
  cars: { classes?: CarClass[] };
};

const keyword = z.string().transform((word) =>
  word
    .trim()
    .toLowerCase()
    .replace(/[\s-]+/g, "_"),
);
const code = z.string().trim().toUpperCase();
const amount = z.union([z.number(), z.string()], "Expected an amount, such as 350");
const listOf = <T extends z.ZodType>(item: T): z.ZodOptional<z.ZodArray<T>> =>
  z.array(item).min(1, "List at least one, or remove the rule").optional();

// Strict throughout: a misspelt key that was ignored would silently lift a rule.
const fileSchema = z.strictObject({
  name: z.string().trim().min(1),
  currency: code.regex(/^[A-Z]{3}$/, "Expected a currency code, such as USD").default("USD"),
  flights: z
    .strictObject({
      cabins: listOf(keyword.pipe(cabinSchema)),
      fareFamilies: listOf(keyword.pipe(fareFamilySchema)),
      maxPerSegment: amount.optional(),
      preferredCarriers: listOf(
        code.regex(/^[A-Z0-9]{2}$/, "Expected an airline code, such as UA"),
      ),
    })
    .default({}),
  hotels: z.strictObject({ maxNightly: amount.optional() }).default({}),
  cars: z.strictObject({ classes: listOf(keyword.pipe(carClassSchema)) }).default({}),
});

const SYMBOLS: Record<string, string> = { USD: "$", EUR: "€", GBP: "£", JPY: "¥" };

/** Reads 350, "$350" and "1,200.50 USD". Null for another currency or a doubtful separator. */
function readCap(written: string | number, currency: string): Money | null {
  const digits = String(written)
    .toUpperCase()
    .replace(currency, "")
    .replace(SYMBOLS[currency] ?? currency, "")
    .trim();
  if (!/^(\d+|\d{1,3}(,\d{3})+)(\.\d{1,2})?$/.test(digits)) return null;
  return parseMoney(digits.replaceAll(",", ""), currency);
}

export const policySchema = fileSchema.transform((file, context): Policy => {
  const cap = (written: string | number | undefined, ...path: string[]): Money | undefined => {
    if (written === undefined) return undefined;
    const money = readCap(written, file.currency);
    if (money?.minor) return money;
    const message = `"${written}" is not a clear amount of ${file.currency} above zero`;
    context.addIssue({ code: "custom", path, message });
    return undefined;
  };
  const rules = {
    flights: {
      ...file.flights,
      maxPerSegment: cap(file.flights.maxPerSegment, "flights", "maxPerSegment"),
    },
    hotels: { maxNightly: cap(file.hotels.maxNightly, "hotels", "maxNightly") },
    cars: file.cars,
  };
  return { name: file.name, version: digestOf(rules).slice(0, 8), ...rules };
});
