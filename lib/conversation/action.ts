import { z } from "zod";
import { policyNameSchema } from "@/lib/policy/name";
import { kindSchema } from "@/lib/travel/offer";
import { manifestSchema } from "@/lib/travel/party";
import { disruptionActionSchema } from "./disruption/action";
import { requestExceptionSchema, withdrawExceptionSchema } from "./exceptions/actions";

const MAX_MESSAGE_LENGTH = 4000;

const id = z.string().regex(/^[\w-]{1,200}$/, "Expected an id");

export const words = z
  .string()
  .max(MAX_MESSAGE_LENGTH, `A message can have at most ${MAX_MESSAGE_LENGTH} characters`)
  // PostgreSQL stores neither NUL nor half of a surrogate pair.
  .transform((text) => text.replace(/[\0\p{Surrogate}]/gu, "").trim())
  .pipe(z.string().min(1, "The message is empty"));

/** A part of the request that the trip panel shows as a chip. */
export const chipIdSchema = z.enum([
  "from",
  "to",
  "departDate",
  "returnDate",
  "party",
  "cabin",
  "airline",
  "nonstop",
  "noBasicFares",
  "times",
  "maxFare",
  "meal",
  "seat",
  "hotelPlace",
  "checkIn",
  "checkOut",
  "rooms",
  "stars",
  "maxNightly",
  "near",
  "hotelName",
  "amenities",
  "freeCancellation",
  "carPlace",
  "pickUpDate",
  "dropOffDate",
  "carClass",
  "budget",
  "flight",
  "hotel",
  "car",
]);
export type ChipId = z.infer<typeof chipIdSchema>;

export const actionSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("select"), optionIds: z.array(id).min(1).max(3) }),
  /** Chooses every part of a bundle, at the bundle's price. */
  z.object({ type: z.literal("select_bundle"), bundleId: id }),
  z.object({ type: z.literal("ask_group_rate") }),
  disruptionActionSchema,
  manifestSchema.extend({ type: z.literal("travelers") }),
  z.object({ type: z.literal("confirm"), quoteId: id, paymentMethod: id.optional() }),
  /** A quote for those parts of that trip: by default, all of the latest that stands. */
  z.object({
    type: z.literal("cancel_trip"),
    tripId: id.optional(),
    kinds: z.array(kindSchema).min(1).max(3).optional(),
  }),
  /** Shops for a replacement for that part, or asks what to change. */
  z.object({ type: z.literal("change_trip"), tripId: id.optional(), kind: kindSchema.optional() }),
  /** Drops a change or a cancellation that has not been confirmed. */
  z.object({ type: z.literal("keep_trip") }),
  /** Makes the change in hand a trip of its own, beside the booked one. */
  z.object({ type: z.literal("book_separately") }),
  /** Hands the change in hand to an agent, to be priced as a ticket exchange. */
  z.object({ type: z.literal("ask_exchange") }),
  z.object({ type: z.literal("set_policy"), policy: policyNameSchema }),
  z.object({ type: z.literal("handoff") }),
  /** Leaves the queue, or the chat with an agent. */
  z.object({ type: z.literal("end_handoff") }),
  requestExceptionSchema,
  withdrawExceptionSchema,
  /** Searches for cars again, at the hours of the chosen flights. */
  z.object({ type: z.literal("fit_car") }),
  z.object({ type: z.literal("retry_search") }),
  z.object({ type: z.literal("show_more"), kind: kindSchema }),
  z.object({ type: z.literal("edit"), chip: chipIdSchema, text: words }),
  z.object({ type: z.literal("remove"), chip: chipIdSchema }),
  /** Prices the selection afresh, as after a quote has expired. */
  z.object({ type: z.literal("review") }),
  /** Sent when the browser has been through 3-D Secure. The server asks Stripe how it ended. */
  z.object({ type: z.literal("check_payment") }),
  /** Asks for a quote for just what a failed trip left bought. */
  z.object({ type: z.literal("keep") }),
]);
export type Action = z.infer<typeof actionSchema>;

export type TurnInput = { text: string } | { action: Action };

export const turnBodySchema = z
  .object({ text: words.optional(), action: actionSchema.optional() })
  .transform(({ text, action }, context): TurnInput => {
    if (text && !action) return { text };
    if (action && !text) return { action };
    context.addIssue({ code: "custom", message: "Send either text or action" });
    return z.NEVER;
  });
