import { z } from "zod";
import { MAX_PASSWORD_LENGTH } from "@/lib/accounts/account-schema";
import { instantSchema } from "@/lib/travel/time";

const obstacleSchema = z.object({
  cause: z.enum([
    "staff_role",
    "trip_under_way",
    "refund_owed",
    "trip_upcoming",
    "order_in_doubt",
    "case_open",
  ]),
  /** Where to deal with it. Null for a staff role. */
  conversation: z.object({ id: z.string(), title: z.string().nullable() }).nullable(),
});
export type Obstacle = z.infer<typeof obstacleSchema>;

export const obstaclesSchema = z.object({
  /** Empty when the visitor's data can be erased. */
  obstacles: z.array(obstacleSchema),
});

export const erasureRequestSchema = z.strictObject({
  confirm: z.literal(true, "Send true to erase for good."),
  /** An account's. A guest has none. */
  password: z.string().min(1, "Enter a password.").max(MAX_PASSWORD_LENGTH).optional(),
});

export const erasureSchema = z.object({
  erasedAt: instantSchema,
  /** The erased conversations' audit trails, which an admin can still export and verify. */
  chainIds: z.array(z.string()),
});
export type Erasure = z.infer<typeof erasureSchema>;
