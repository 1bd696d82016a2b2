import { z } from "zod";
import { moneySchema } from "@/lib/travel/money";
import type { NodeId, NodeStatus } from "./schema";

/** Only what the state machine reads of an audit event. A field of another shape is left out. */
const loosely = <Value>(schema: z.ZodType<Value>): z.ZodType<Value | undefined> =>
  schema.optional().catch(undefined);

const word = z.string().catch("");
const words = z.array(z.string()).catch([]);

export const trailEventSchema = z.object({
  at: z.string(),
  type: z.string(),
  data: z.object({
    parser: word,
    types: words,
    asks: words,
    node: word,
    verdict: word,
    kind: word,
    partId: word,
    reasons: words,
    counts: loosely(z.record(z.string(), z.number())),
    op: word,
    outcome: word,
    reason: word,
    cause: word,
    dueNow: loosely(moneySchema),
    dueLater: loosely(moneySchema),
    atRisk: loosely(moneySchema),
  }),
});
export type TrailEvent = z.infer<typeof trailEventSchema>;
export type Facts = TrailEvent["data"];

/** One line under a node. A later reading with the same node and subject replaces it. */
export type NodeReading = { node: NodeId; subject: string; lamp: NodeStatus; line: string };
