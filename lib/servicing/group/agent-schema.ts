import { z } from "zod";
import { moneySchema } from "@/lib/travel/money";
import { talksSchema } from "./talks";

const hotel = { propertyId: z.string().max(300) };

const answerSchema = z.discriminatedUnion("kind", [
  z.object({
    kind: z.literal("quoted"),
    total: moneySchema.refine(({ minor }) => minor > 0, "The total must be above zero"),
    rateCode: z
      .string()
      .trim()
      .toUpperCase()
      .regex(/^[A-Z0-9]{2,20}$/, "A rate code has 2 to 20 letters or digits"),
    expiresAt: z.iso.datetime({ offset: true }),
  }),
  z.object({ kind: z.enum(["declined", "silent"]) }),
]);

/** What an agent enters on a group case. `round` keeps a repeat from answering the next one. */
export const groupEntrySchema = z.discriminatedUnion("type", [
  z.object({
    type: z.literal("address"),
    ...hotel,
    email: z.string().trim().max(254).pipe(z.email("That is not an email address")),
  }),
  z.object({ type: z.literal("answer"), ...hotel, round: z.int().min(1), answer: answerSchema }),
]);
export type GroupEntry = z.infer<typeof groupEntrySchema>;

export const groupSheetSchema = z.object({
  isOver: z.boolean(),
  hotels: z.array(
    talksSchema.extend({
      email: z.string().nullable(),
      standing: z.enum(["waiting", "agreed", "too_dear", "declined", "silent"]),
    }),
  ),
});
export type GroupSheet = z.infer<typeof groupSheetSchema>;
