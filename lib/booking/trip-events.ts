import { z } from "zod";
import { extraSchema } from "@/lib/travel/extra";
import { moneySchema } from "@/lib/travel/money";
import { kindSchema, nameOf, type Offer, supplierNameSchema } from "@/lib/travel/offer";
import { orderRequestSchema } from "@/lib/travel/special-request";
import { daySchema, instantSchema } from "@/lib/travel/time";
import { daysOf } from "@/lib/travel/travel-order";
import { settlementSchema } from "./cancellation-line";
import { failureSchema } from "./failure";
import { byHandSchema } from "./repair-state";

// What a traveler is told about a trip. Each event holds every fact that its message states.

const offerNameSchema = z.object({
  partId: z.string(),
  key: z.string(),
  kind: kindSchema,
  name: z.string(),
  /** Given only where another part has the same name. */
  startsOn: daySchema.optional(),
  supplier: supplierNameSchema,
});
export type OfferName = z.infer<typeof offerNameSchema>;

type NamedPart = { partId: string; sale: Offer; hasNamesake?: boolean };

export function offerNameOf({ partId, sale, hasNamesake }: NamedPart): OfferName {
  const { key, kind, supplier } = sale;
  const startsOn = hasNamesake ? daysOf(sale).start : undefined;
  return { partId, key, kind, name: nameOf(sale), startsOn, supplier };
}

/** One order of a trip. */
const orderFactsSchema = offerNameSchema.extend({
  total: moneySchema,
  locator: z.string().optional(),
  /** Those that the supplier shows as issued. */
  ticketNumbers: z.array(z.string()),
  creditCodes: z.array(z.string()).optional(),
});
export type OrderFacts = z.infer<typeof orderFactsSchema>;

const bookedSchema = orderFactsSchema.extend({
  /** Each flight of a ticket that has extras: "ORD–SFO". */
  routes: z.array(z.string()).optional(),
  extras: z.array(extraSchema).optional(),
  lostExtras: z.array(extraSchema).optional(),
  requests: z.array(orderRequestSchema).optional(),
});
export type Booked = z.infer<typeof bookedSchema>;

/** An order that was live, and that the supplier now shows is not. */
const undoneSchema = orderFactsSchema.extend({ voidedTickets: z.array(z.string()) });
export type Undone = z.infer<typeof undoneSchema>;

/** An order that is live, or may be, in a trip that failed. */
const leftoverSchema = orderFactsSchema.extend({
  state: z.enum(["booked", "partly_ticketed", "held", "unsettled", "unknown"]),
});
export type Leftover = z.infer<typeof leftoverSchema>;

/** An order that the traveler agreed to give up, and the terms. */
const givenUpSchema = orderFactsSchema.extend(settlementSchema.shape);
export type GivenUp = z.infer<typeof givenUpSchema>;

/** The card, as the payment processor last showed it. */
const cardSchema = z.object({
  state: z.enum(["untouched", "released", "held", "charged", "maybe_held", "maybe_charged"]),
  amount: moneySchema,
});
export type CardFacts = z.infer<typeof cardSchema>;

const ending = {
  /** `offer` is absent when the payment failed, or the traveler stopped the booking. */
  failure: failureSchema.omit({ position: true }).extend({ offer: offerNameSchema.optional() }),
  undone: z.array(undoneSchema),
  /** Orders that were sent, and that no lookup has found. */
  unfound: z.array(orderFactsSchema),
  card: cardSchema,
  /** It was to replace parts of an earlier trip, which therefore stand. */
  isChange: z.boolean().optional(),
};

export const tripEventSchema = z.discriminatedUnion("type", [
  z.object({
    type: z.literal("confirmed"),
    parts: z.array(bookedSchema),
    /** For the requests that no supplier takes. */
    caseReference: z.string().optional(),
    charged: moneySchema,
    dueLater: moneySchema,
    /** The parts that it replaces are given up next. */
    isChange: z.boolean().optional(),
  }),
  z.object({
    type: z.literal("cancelled"),
    isChange: z.boolean(),
    done: z.array(givenUpSchema),
    /** Those that a person has to cancel, under the case. */
    left: z.array(givenUpSchema),
    standing: z.array(orderFactsSchema),
    refund: z.object({ amount: moneySchema, isMade: z.boolean() }).optional(),
    /** Also owed, and found at Stripe to have been refunded already. */
    repaid: moneySchema.optional(),
    caseReference: z.string().optional(),
  }),
  /** A supplier is keeping a cancellation waiting. */
  z.object({ type: z.literal("cancelling") }),
  z.object({
    type: z.literal("refund_settled"),
    amount: moneySchema,
    status: z.enum(["succeeded", "failed", "unknown"]),
    caseReference: z.string().optional(),
  }),
  z.object({ type: z.literal("rolled_back"), ...ending }),
  z.object({
    type: z.literal("needs_agent"),
    ...ending,
    leftovers: z.array(leftoverSchema),
    /** Whether a new quote with `keep` can take the leftovers over. */
    canKeep: z.boolean(),
    caseReference: z.string(),
  }),
  z.object({ type: z.literal("authentication_needed"), amount: moneySchema, until: instantSchema }),
  z.object({ type: z.literal("requested"), part: orderFactsSchema, until: instantSchema }),
  z.object({ type: z.literal("seat_held"), part: orderFactsSchema, until: instantSchema }),
  /** `part` is absent, here and below, when it is the payment that is waited for. */
  z.object({ type: z.literal("checking"), part: orderFactsSchema.optional() }),
  z.object({ type: z.literal("delayed"), part: orderFactsSchema.optional() }),
  z.object({ type: z.literal("undoing"), failure: ending.failure }),
  z.object({ type: z.literal("late_arrival_cancelled"), undone: undoneSchema }),
  z.object({
    type: z.literal("late_arrival_live"),
    leftover: leftoverSchema,
    caseReference: z.string(),
  }),
  z.object({
    type: z.literal("repaired"),
    agentName: z.string(),
    /** The trip needs a person no longer. */
    isOver: z.boolean(),
    /** All of the trip's parts. */
    partIds: z.array(z.string()),
    undone: z.array(undoneSchema),
    byHand: z.array(orderFactsSchema.extend(byHandSchema.shape)),
    leftovers: z.array(leftoverSchema),
    canKeep: z.boolean(),
    /** How many parts of a booked trip are left. Only a trip that failed has `card`. */
    standing: z.number().int(),
    card: cardSchema.optional(),
  }),
  z.object({
    type: z.literal("record_differs"),
    differences: z.array(
      z.object({
        what: z.enum(["cancelled", "retimed", "not_confirmed", "live", "duplicate", "payment"]),
        part: orderFactsSchema.optional(),
      }),
    ),
    caseReference: z.string(),
  }),
]);
export type TripEvent = z.infer<typeof tripEventSchema>;
export type EventOf<Type extends TripEvent["type"]> = Extract<TripEvent, { type: Type }>;
