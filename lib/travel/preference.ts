import { z } from "zod";

/** What a traveler wants more of: "cheaper", "an earlier one". */
export const preferenceSchema = z.enum([
  "cheaper",
  "earlier",
  "later",
  "faster",
  "closer",
  "better",
]);
export type Preference = z.infer<typeof preferenceSchema>;
