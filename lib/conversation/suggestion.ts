import { z } from "zod";
import { actionSchema } from "./action";

/** A tappable answer. */
export const suggestionSchema = z.object({
  label: z.string(),
  /** The body of the turn that a tap sends. */
  send: z.union([z.object({ text: z.string() }), z.object({ action: actionSchema })]),
});
export type Suggestion = z.infer<typeof suggestionSchema>;
