import { z } from "zod";
import { amountSchema, lenientList } from "../../parsing";

const text = z.string().optional();
const amount = amountSchema.optional();
const chargeSchema = z.object({ Amount: amount, CurrencyCode: text }).optional();

const shareSchema = z.object({
  Amount: amount,
  CurrencyCode: text,
  Percent: z.number().optional(),
  NmbrOfNights: z.number().optional(),
});
export type Share = z.infer<typeof shareSchema>;

const deadlineSchema = z.object({
  AbsoluteDeadline: text,
  OffsetTimeUnit: text,
  OffsetUnitMultiplier: z.number().min(0).max(9999).optional(),
  OffsetDropTime: text,
});
export type Deadline = z.infer<typeof deadlineSchema>;

const penaltySchema = z.object({
  Refundable: z.boolean(),
  Deadline: deadlineSchema.optional(),
  AmountPercent: shareSchema.optional(),
});

const rateSchema = z.object({
  CurrencyCode: z.string().regex(/^[A-Z]{3}$/),
  AmountBeforeTax: amount,
  AmountAfterTax: amountSchema,
  ApproxTotalPrice: amount,
  TaxInclusive: z.boolean().optional(),
  AdditionalFeesInclusive: z.boolean().optional(),
  LocalFeesInclusive: z.boolean().optional(),
  Taxes: chargeSchema,
  Fees: chargeSchema,
  CancelPenalties: z.object({ CancelPenalty: z.array(penaltySchema).optional() }).optional(),
  Guarantee: z
    .object({
      GuaranteeType: text,
      GuaranteesAccepted: z
        .object({ GuaranteeAccepted: lenientList(z.object({ GuaranteeTypeCode: z.number() })) })
        .optional(),
      DepositPolicies: z
        .object({ DepositPolicy: lenientList(z.object({ AmountPercent: shareSchema })) })
        .optional(),
    })
    .optional(),
});
export type Rate = z.infer<typeof rateSchema>;

export const planSchema = z.object({
  RateKey: z.string().min(1),
  RateSource: text,
  RatePlanName: text,
  RatePlanCode: text,
  RatePlanType: text,
  ClientId: text,
  ProductCode: text,
  PrepaidIndicator: z.boolean(),
  AvailableQuantity: z.number().optional(),
  MealsIncluded: z.object({ BreakFast: z.boolean().optional() }).optional(),
  RateInfo: rateSchema.optional(),
  ConvertedRateInfo: rateSchema.optional(),
});
export type Plan = z.infer<typeof planSchema>;

const roomSchema = z.object({
  RoomType: text,
  RoomDescription: z.object({ Name: text }).optional(),
  RatePlans: z.object({ RatePlan: z.array(z.unknown()) }),
});
const roomsSchema = z.array(roomSchema.nullable().catch(null)).default([]);

/** Commission is stated beside the rooms, under each rate's key. */
const commissionsSchema = lenientList(
  z.object({
    RateKey: z.string(),
    Commission: z.object({ Amount: amount, CurrencyCode: text, Percent: z.number().optional() }),
  }),
);

export const rateInfoSchema = z.object({
  RateInfos: z
    .object({ RateInfo: commissionsSchema, ConvertedRateInfo: commissionsSchema })
    .optional()
    .catch(undefined),
  Rooms: z.object({ Room: roomsSchema }).optional(),
  RoomSets: z.object({ RoomSet: z.array(z.object({ Room: roomsSchema })) }).optional(),
});
export type RateInfo = z.infer<typeof rateInfoSchema>;
