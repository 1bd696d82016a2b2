import { z } from "zod";
import { handoffCauseSchema } from "@/lib/cases/reasons";

/** What the assistant keeps between turns in order to know when to offer a person. */
export const copilotMemorySchema = z.object({
  /** Typed turns in a row that left the plan as `mark` describes it. */
  stall: z.object({ mark: z.string(), turns: z.number().int() }).optional(),
  /** Why a person was offered, and the message that made the offer. */
  offer: z.object({ cause: handoffCauseSchema, seq: z.number().int() }).optional(),
});
