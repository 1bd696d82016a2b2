import { z } from "zod";
import { instantSchema } from "@/lib/travel/time";
import { roleSchema } from "./account-schema";

export const memberSchema = z.object({
  userId: z.string(),
  name: z.string(),
  /** Null for someone who came in by the sandbox's door. */
  email: z.string().nullable(),
  role: roleSchema,
  joinedAt: instantSchema,
});
export type Member = z.infer<typeof memberSchema>;

export const peopleQuerySchema = z.object({ q: z.string().trim().max(254).default("") });

/** Staff first. `total` counts all who match, of whom `people` may be only the first. */
export const peopleSchema = z.object({ people: z.array(memberSchema), total: z.int() });
export type People = z.infer<typeof peopleSchema>;

export const roleChangeSchema = z.strictObject({ role: roleSchema });
