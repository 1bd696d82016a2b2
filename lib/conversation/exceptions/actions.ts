import { z } from "zod";
import { aboutSchema } from "@/lib/policy/exceptions/summary";
import { noteSchema } from "@/lib/policy/note";
import { maskCardNumbers } from "@/lib/travel/card-numbers";
import { moneySchema } from "@/lib/travel/money";

/** Whatever is left out is asked for. `amount` is the price that the traveler has in mind. */
export const requestExceptionSchema = z.object({
  type: z.literal("request_exception"),
  about: aboutSchema.optional(),
  reason: noteSchema.transform(maskCardNumbers).optional(),
  amount: moneySchema.optional(),
});

export const withdrawExceptionSchema = z.object({
  type: z.literal("withdraw_exception"),
  about: aboutSchema.optional(),
});
