import { z } from "zod";

export const policyNameSchema = z.enum(["corporate", "leisure"]);
export type PolicyName = z.infer<typeof policyNameSchema>;
