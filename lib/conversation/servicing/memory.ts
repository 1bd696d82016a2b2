import { z } from "zod";
import { kindSchema } from "@/lib/travel/offer";

/** The plan in hand is a change to the booked journey, and not a trip of its own. */
export const changingSchema = z.object({
  /** The parts to be replaced even if their search stays the same: "another hotel". */
  kinds: z.array(kindSchema),
  /** What is booked now, which is not offered in its own place. */
  ruledOut: z.array(z.string()),
});
