import { z } from "zod";
import { moneySchema } from "@/lib/travel/money";

export const operationsQuerySchema = z.object({
  days: z.coerce.number().int().min(1).max(3660).default(30),
});

/** The largest first. */
const tallySchema = z.array(z.object({ key: z.string(), count: z.int() }));
export type Tally = z.infer<typeof tallySchema>;

/** All that happened in the conversations that began in the last `days` days. */
export const operationsSchema = z.object({
  /** Sandbox figures come from simulated suppliers. */
  mode: z.enum(["sandbox", "live"]),
  days: z.int(),
  /** Conversations that got this far. */
  conversion: z.object({
    asked: z.int(),
    sawOptions: z.int(),
    quoted: z.int(),
    consented: z.int(),
    booked: z.int(),
  }),
  /** Trips that were confirmed, whatever became of them later. */
  bookings: z.int(),
  /** Trips that were undone, by cause. */
  rollbacks: tallySchema,
  /** Cases, by a handoff's cause or else their reason. */
  handoffs: tallySchema,
  /** `byRule` counts the lists from which a rule withheld something. */
  withheld: z.object({ checked: z.int(), offers: z.int(), byRule: tallySchema }),
  wording: z.object({ byVerdict: tallySchema, blockedFor: tallySchema }),
  /** Of the model, for reading and wording together. */
  tokens: z.object({ input: z.int(), output: z.int() }),
  searches: z.array(
    z.object({ supplier: z.string(), count: z.int(), spend: moneySchema, medianMs: z.int() }),
  ),
});
export type Operations = z.infer<typeof operationsSchema>;
