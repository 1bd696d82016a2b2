import { z } from "zod";

/** Sabre takes at most this many in one search. One place is kept for a group's code. */
const MOST_CODES_A_SUPPLIER = 7;

const percent = (what: string, most: number): z.ZodNumber => {
  const error = `${what} is a percentage from 0 to ${most}, with at most two decimals`;
  return z.number({ error }).min(0, error).max(most, error).multipleOf(0.01, error);
};

const count = (what: string, least: number, most: number): z.ZodInt => {
  const error = `${what} is a whole number from ${least} to ${most}`;
  return z.int({ error }).min(least, error).max(most, error);
};

const label = z.string().trim().max(80, "A name can have at most 80 characters");

// Amadeus's hotel search has no field for a rate code.
const rateCodeSchema = z.discriminatedUnion(
  "supplier",
  [
    z.strictObject({
      supplier: z.literal("sabre"),
      code: z
        .string()
        .trim()
        .toUpperCase()
        .regex(/^[A-Z0-9]{3}$/, "A Sabre code is three letters or digits, such as ACM"),
      name: label.default(""),
    }),
    z.strictObject({
      supplier: z.literal("duffel"),
      code: z
        .string()
        .trim()
        .regex(/^nre_[A-Za-z0-9]{1,40}$/, "A Duffel negotiated rate id begins with nre_"),
      name: label.default(""),
    }),
  ],
  { error: "Rate codes can be sent to sabre or duffel" },
);
type RateCode = z.infer<typeof rateCodeSchema>;

const marginsSchema = z
  .strictObject({
    targetPercent: percent("The target margin", 100),
    floorPercent: percent("The floor margin", 100),
  })
  .refine(({ targetPercent, floorPercent }) => floorPercent <= targetPercent, {
    path: ["floorPercent"],
    error: "The floor cannot be above the target",
  });
export type Margins = z.infer<typeof marginsSchema>;

const groupRulesSchema = z
  .strictObject({
    /** Off the best public price. Reaching it ends the talks. */
    targetPercent: percent("The target discount", 60),
    /** A quote that takes off less is walked away from. */
    leastPercent: percent("The least discount", 60),
    counters: count("The number of counter-offers", 0, 5),
    hotels: count("The number of hotels", 1, 6),
    /** Use email even where hotels answer at once, as when rehearsing in the sandbox. */
    byEmail: z.boolean(),
  })
  .refine(({ targetPercent, leastPercent }) => leastPercent <= targetPercent, {
    path: ["leastPercent"],
    error: "The least discount cannot be above the target",
  });
export type GroupRules = z.infer<typeof groupRulesSchema>;

export const pricingRulesSchema = z.strictObject({
  offersBundles: z.boolean(),
  margins: marginsSchema,
  /** Named in the organiser notice. Empty where the agency has not said. */
  insolvencyProtector: z.string().trim().max(200, "This can have at most 200 characters"),
  rateCodes: z.array(rateCodeSchema).superRefine((codes, context) => {
    for (const [at, one] of codes.entries()) {
      const message = flawOf(one, codes.slice(0, at));
      if (message) context.addIssue({ code: "custom", path: [at, "code"], message });
    }
  }),
  group: groupRulesSchema,
});
export type PricingRules = z.infer<typeof pricingRulesSchema>;

export const DEFAULT_PRICING: PricingRules = {
  offersBundles: true,
  margins: { targetPercent: 5, floorPercent: 2 },
  insolvencyProtector: "",
  rateCodes: [],
  group: { targetPercent: 15, leastPercent: 4, counters: 2, hotels: 4, byEmail: false },
};

function flawOf({ supplier, code }: RateCode, before: RateCode[]): string | undefined {
  const others = before.filter((other) => other.supplier === supplier);
  if (others.some((other) => other.code === code)) return `${code} is listed twice`;
  const isOneTooMany = others.length >= MOST_CODES_A_SUPPLIER;
  return isOneTooMany ? `A supplier takes at most ${MOST_CODES_A_SUPPLIER} codes` : undefined;
}

export const pricingSchema = z.object({
  /** 0 until an admin first saves. */
  revision: z.int().min(0),
  rules: pricingRulesSchema,
  /** The organization's, in which all its prices are. */
  currency: z.string(),
  saved: z.object({ by: z.string(), at: z.string() }).nullable(),
});
export type Pricing = z.infer<typeof pricingSchema>;

/** `revision` is the one that was edited, so that nobody overwrites a change unseen. */
export const pricingChangeSchema = pricingSchema.pick({ revision: true, rules: true });
export type PricingChange = z.infer<typeof pricingChangeSchema>;
