import { z } from "zod";

/** How a card stands out in its list. */
export const reasonSchema = z.enum(["best", "cheapest", "fastest", "closest", "top_rated", "bag"]);
export type Reason = z.infer<typeof reasonSchema>;
