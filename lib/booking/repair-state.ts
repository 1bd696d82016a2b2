import { z } from "zod";
import { moneySchema } from "@/lib/travel/money";

/** What an agent has settled outside any API. `evidence` is the supplier's own reference for it. */
export const byHandSchema = z.object({
  how: z.enum(["cancelled", "never_booked", "written_off"]),
  evidence: z.string().optional(),
});
export type ByHand = z.infer<typeof byHandSchema>;

/**
 * An agent's operation on a trip that is with a person. While it is set the trip counts as under
 * way, so the database admits no other operation in the conversation.
 */
export const repairSchema = z.object({
  /** Every repair reads the orders and the card first, and `look` does no more. */
  op: z.enum(["look", "undo", "capture"]),
  /** The items to undo, or to settle `byHand`. */
  positions: z.array(z.number().int()),
  byHand: byHandSchema.optional(),
  /**
   * What the card is owed for each part of a booked trip, once that part is shown given up. The
   * traveler has confirmed cancelling it (`isAsked`), or else its supplier has dropped it.
   */
  owed: z.array(
    z.object({ position: z.number().int(), amount: moneySchema, isAsked: z.boolean() }),
  ),
  agent: z.object({ id: z.string(), name: z.string() }),
  /** The `seq` of its first write. */
  firstAttempt: z.number().int(),
  /** The trip as it began, so that the traveler hears only of a repair that changed something. */
  outline: z.string(),
});
export type Repair = z.infer<typeof repairSchema>;
