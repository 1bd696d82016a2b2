import { z } from "zod";
import { travelersFormSchema } from "@/lib/travel/passport";
import { partIdSchema } from "@/lib/travel/plan";
import { commandSchema } from "./command";
import { idSchema, textSchema } from "./text";

/** A part of the plan that the trip panel shows as a chip. */
export const chipIdSchema = z.enum([
  ...(["from", "to", "departDate", "returnDate", "leg", "cabin", "airline", "nonstop"] as const),
  ...(["noBasicFares", "times", "flightNumbers", "maxFare", "meal", "seat", "flight"] as const),
  ...(["hotelPlace", "checkIn", "checkOut", "rooms", "stars", "maxNightly", "near"] as const),
  ...(["hotelName", "amenities", "freeCancellation", "hotel"] as const),
  ...(["carPlace", "dropOffPlace", "pickUpDate", "dropOffDate", "carClass", "car"] as const),
  ...(["party", "budget", "filter", "bags", "seating", "requests"] as const),
  ...(["flexibleDays", "otherAirports"] as const),
]);
export type ChipId = z.infer<typeof chipIdSchema>;

/** Without `partId`, an edit is of the first part that has the chip, and a removal of them all. */
const chipRefSchema = z.object({
  chip: chipIdSchema,
  partId: partIdSchema.optional(),
  leg: z.number().int().min(0).max(99).optional(),
  /** Which of a part's filters, as its chip gives it. */
  filter: z.string().max(80).optional(),
});
export type ChipRef = z.infer<typeof chipRefSchema>;

const MAX_COMMANDS = 50;

/** What a tap or a program sends: any one command, a list of them, or one of these three. */
export const actionSchema = z.discriminatedUnion("type", [
  // The travelers may come with their passports, which no command holds.
  travelersFormSchema.extend({ type: z.literal("travelers") }),
  ...commandSchema.options.filter(({ shape }) => shape.type.value !== "travelers"),
  z.object({
    type: z.literal("commands"),
    commands: z.array(commandSchema).min(1).max(MAX_COMMANDS),
  }),
  z.object({ type: z.literal("confirm"), quoteId: idSchema, paymentMethod: idSchema.optional() }),
  chipRefSchema.extend({ type: z.literal("edit"), text: textSchema }),
  chipRefSchema.extend({ type: z.literal("remove") }),
]);
export type Action = z.infer<typeof actionSchema>;
export type ActionOf<T extends Action["type"]> = Extract<Action, { type: T }>;

export type TurnInput = { text: string } | { action: Action };

export const turnBodySchema = z
  .object({ text: textSchema.optional(), action: actionSchema.optional() })
  .transform(({ text, action }, context): TurnInput => {
    if (text && !action) return { text };
    if (action && !text) return { action };
    context.addIssue({ code: "custom", message: "Send either text or action" });
    return z.NEVER;
  });

/** A tappable answer. */
export const suggestionSchema = z.object({
  label: z.string(),
  /** The body of the turn that a tap sends. */
  send: z.union([z.object({ text: z.string() }), z.object({ action: actionSchema })]),
});
export type Suggestion = z.infer<typeof suggestionSchema>;
