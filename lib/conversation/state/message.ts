import { z } from "zod";
import { tripSummarySchema } from "@/lib/booking/summary";
import { progressLineSchema } from "./progress-line";

/** What is stored with a message beside its words. */
export const messageExtrasSchema = z.object({
  agentName: z.string().optional(),
  tone: z.enum(["plain", "success", "warning"]),
  /** Worded by a model, and then checked. */
  generated: z.boolean(),
  /** The work that led to this message. */
  progress: z.array(progressLineSchema),
  /** Pages and files of this app, shown as buttons beneath the text. */
  links: z.array(z.object({ label: z.string(), href: z.string() })).optional(),
  /** A trip that ended with this message, as it then stood. */
  trip: tripSummarySchema.optional(),
});
export type MessageExtras = z.infer<typeof messageExtrasSchema>;
