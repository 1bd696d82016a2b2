import { z } from "zod";
import { moneySchema } from "@/lib/travel/money";
import { faultSchema, ledgerSchema } from "@/sandbox/control/schema";

// What the lab shows beside a chat. Its pages meet the sandbox's shapes only through this file.
export type { Fault, Ledger, ServedOffer } from "@/sandbox/control/schema";
export { offersSchema } from "@/sandbox/control/schema";

export const nodeIdSchema = z.enum([
  "understand",
  "commands",
  "lookup",
  "search",
  "policy",
  "verify",
  "trip_check",
  "quote",
  "consent",
  "authorize",
  "hold",
  "ticket",
  "book",
  "read_back",
  "capture",
  "undo",
  "person",
]);
export type NodeId = z.infer<typeof nodeIdSchema>;

/** From the least to the most worth a look. A node shows the last that any of its lines has. */
export const nodeStatusSchema = z.enum([
  "idle",
  "passed",
  "partial",
  "warned",
  "undone",
  "running",
  "waiting",
  "blocked",
  "failed",
]);
export type NodeStatus = z.infer<typeof nodeStatusSchema>;

export const machineSchema = z.object({
  nodes: z.array(
    z.object({ id: nodeIdSchema, lamp: nodeStatusSchema, lines: z.array(z.string()) }),
  ),
  /** The furthest node to give a verdict since the traveler last acted. */
  latest: nodeIdSchema.nullable(),
});
export type Machine = z.infer<typeof machineSchema>;

export const spendSchema = z.object({
  billedSearches: z.int(),
  total: moneySchema,
  /** How many of them each message that the traveler typed led to. */
  byMessage: z.array(z.int()),
});
export type Spend = z.infer<typeof spendSchema>;

export const instrumentsSchema = z.object({
  machine: machineSchema,
  ledger: ledgerSchema,
  spend: spendSchema,
  /** The faults that have yet to strike. */
  armed: z.array(faultSchema),
});
export type Instruments = z.infer<typeof instrumentsSchema>;
