import { z } from "zod";
import { moneySchema } from "@/lib/travel/money";

/** All that the books keep of an erased trip. It names no person, place, day of travel or locator. */
export const tripAccountsSchema = z.object({
  /** Ours, as the payment and the suppliers' orders carry it. */
  reference: z.string(),
  captured: moneySchema,
  /** Captured less refunded. */
  charged: moneySchema,
  refunds: z.array(z.object({ amount: moneySchema, status: z.string(), at: z.string() })),
  items: z.array(
    z.object({ kind: z.string(), supplier: z.string(), status: z.string(), paid: moneySchema }),
  ),
});
export type TripAccounts = z.infer<typeof tripAccountsSchema>;
