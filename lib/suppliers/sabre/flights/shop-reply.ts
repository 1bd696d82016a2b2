import { z } from "zod";
import { daySchema } from "@/lib/travel/time";
import { lenientList } from "../../parsing";

// Flight search and revalidation share this reply. An itinerary points into its lists by id.

const refSchema = z.object({ ref: z.int() });

function byId<T extends { id: number }>(item: z.ZodType<T>): z.ZodType<Map<number, T>> {
  return lenientList(item).transform((items) => new Map(items.map((each) => [each.id, each])));
}

const stopSchema = z.object({
  airport: z.string().length(3),
  /** With an offset but no date: "13:05:00-06:00". */
  time: z.string(),
  dateAdjustment: z.int().min(-2).max(9).default(0),
});
export type Stop = z.infer<typeof stopSchema>;

const scheduleSchema = z.object({
  id: z.int(),
  departure: stopSchema,
  arrival: stopSchema,
  stopCount: z.int().optional(),
  carrier: z.object({
    marketing: z.string().length(2),
    marketingFlightNumber: z.int(),
    operating: z.string().optional(),
  }),
});
export type Schedule = z.infer<typeof scheduleSchema>;

const legSchema = z.object({
  id: z.int(),
  schedules: z.array(
    refSchema.extend({ departureDateAdjustment: z.int().min(-2).max(9).default(0) }),
  ),
});

const passengerSchema = z.object({
  nonRefundable: z.boolean().optional(),
  passengerTotalFare: z.object({ totalFare: z.number() }),
  fareComponents: z.array(
    refSchema.extend({
      // An entry with no segment is a stretch covered on land.
      segments: z.array(
        z.object({
          segment: z
            .object({ bookingCode: z.string(), cabinCode: z.string().optional() })
            .optional(),
        }),
      ),
    }),
  ),
  baggageInformation: lenientList(
    z.object({
      provisionType: z.literal("A"),
      segments: z.array(z.object({ id: z.int() })),
      allowance: refSchema,
    }),
  ),
});
export type Passenger = z.infer<typeof passengerSchema>;

export const pricingSchema = z.object({
  fare: z.object({
    validatingCarrierCode: z.string().optional(),
    passengerInfoList: z.array(z.object({ passengerInfo: passengerSchema })),
    totalFare: z.object({
      totalPrice: z.number(),
      totalTaxAmount: z.number(),
      currency: z.string().regex(/^[A-Z]{3}$/),
    }),
  }),
});

export const itinerarySchema = z.object({
  legs: z.array(refSchema),
  pricingInformation: z.array(z.looseObject({ soldOut: z.unknown().optional() })),
});

export const shopReplySchema = z.object({
  groupedItineraryResponse: z.object({
    messages: lenientList(z.object({ severity: z.string(), text: z.string().default("") })),
    statistics: z.object({ itineraryCount: z.int().optional() }).optional(),
    scheduleDescs: byId(scheduleSchema),
    legDescs: byId(legSchema),
    fareComponentDescs: byId(
      z.object({
        id: z.int(),
        brand: z.object({ code: z.string(), brandName: z.string().optional() }).optional(),
      }),
    ),
    baggageAllowanceDescs: byId(
      z.object({ id: z.int(), pieceCount: z.int().optional(), weight: z.number().optional() }),
    ),
    itineraryGroups: z
      .array(
        z.object({
          groupDescription: z.object({
            legDescriptions: z.array(z.object({ departureDate: daySchema })),
          }),
          itineraries: z.array(z.unknown()).default([]),
        }),
      )
      .default([]),
  }),
});
export type ShopReply = z.infer<typeof shopReplySchema>["groupedItineraryResponse"];
