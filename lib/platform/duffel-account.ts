import { z } from "zod";

/** What Duffel lets a live organization sell, as its row keeps it. */
export const duffelAccountSchema = z.object({
  /** A digest of the token that this was learned with. */
  token: z.string(),
  /** In which it bills. Absent until a search has been answered. */
  currency: z.string().optional(),
  hasStays: z.boolean().optional(),
});
export type DuffelAccount = Omit<z.infer<typeof duffelAccountSchema>, "token">;
