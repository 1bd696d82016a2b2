import { z } from "zod";
import { moneySchema } from "@/lib/travel/money";

export const bundleLabelSchema = z.enum(["best_value", "cheapest", "most_convenient"]);
export type BundleLabel = z.infer<typeof bundleLabelSchema>;

/** One card for each part at one price. A traveler may see all of it. */
export const bundleSchema = z.object({
  /** Changes with the parts and the price, so that a stale screen cannot choose another. */
  id: z.string(),
  /** Several where the same parts win on several counts. */
  labels: z.tuple([bundleLabelSchema], bundleLabelSchema),
  parts: z.array(z.object({ optionId: z.string(), discount: moneySchema })),
  /** All-in. Always dueNow + dueLater. */
  total: moneySchema,
  dueNow: moneySchema,
  dueLater: moneySchema,
  /** Off the sum of the same options' totals. Absent unless there is one. */
  saving: moneySchema.optional(),
});
export type Bundle = z.infer<typeof bundleSchema>;
