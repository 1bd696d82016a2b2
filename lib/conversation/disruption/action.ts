import { z } from "zod";

/** A traveler's answer to a disruption. None of them moves money: `rebook` and `refund` give quotes. */
export const disruptionActionSchema = z.object({
  type: z.literal("disruption"),
  disruptionId: z.string().regex(/^[\w-]{1,200}$/, "Expected an id"),
  choice: z.enum(["rebook", "search", "refund", "keep"]),
  /** For `rebook`: the option's number in the latest list. The first if none is given. */
  rank: z.number().int().min(1).max(9).optional(),
});
export type DisruptionAction = z.infer<typeof disruptionActionSchema>;
