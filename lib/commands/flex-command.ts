import { z } from "zod";
import { nightsSchema } from "@/lib/travel/flexible-days";
import { partIdSchema } from "@/lib/travel/plan";
import { daySchema } from "@/lib/travel/time";

const dayRangeSchema = z.strictObject({
  first: daySchema,
  last: daySchema,
  /** Only these days of the week. 1 is Monday. */
  weekdays: z.array(z.number().int().min(1).max(7)).min(1).max(7).optional(),
});
export type DayRange = z.infer<typeof dayRangeSchema>;
const dayRanges = z.array(dayRangeSchema).min(1).max(8);

/** The trip keeps its length unless `return` or `nights` says otherwise. */
export const flexDatesSchema = z.strictObject({
  type: z.literal("flex_dates"),
  partId: partIdSchema.optional(),
  depart: dayRanges.optional(),
  /** In place of `depart`: so many days either side of the plan's own. 0 ends the flexibility. */
  giveOrTake: z.number().int().min(0).max(30).optional(),
  return: dayRanges.optional(),
  nights: nightsSchema.optional(),
});
export type FlexDates = z.infer<typeof flexDatesSchema>;
