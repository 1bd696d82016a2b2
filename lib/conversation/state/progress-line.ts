import { z } from "zod";

/** One piece of real work. It is sent again under the same id when it ends. */
export const progressLineSchema = z.object({
  id: z.string(),
  /** "Searching Amadeus…" */
  label: z.string(),
  status: z.enum(["running", "done", "failed"]),
  /** "24 flights" */
  result: z.string().optional(),
  durationMs: z.number().optional(),
});
export type ProgressLine = z.infer<typeof progressLineSchema>;
