import { z } from "zod";
import { ruleSchema } from "@/lib/policy/schema/rule";
import { type Money, moneySchema, sum } from "@/lib/travel/money";
import { requestSummarySchema } from "@/lib/travel/request-summary";

/** Entries share names of fields but not their types, so one that does not fit is left out. */
function maybe<Value>(schema: z.ZodType<Value>): z.ZodCatch<z.ZodOptional<z.ZodType<Value>>> {
  return schema.optional().catch(undefined);
}

const text = maybe(z.string());
const texts = maybe(z.array(z.string()));
const money = maybe(moneySchema);
const number = maybe(z.number());
const orNone = z.string().nullable();

const earningsSchema = z.object({
  kind: z.string(),
  supplier: z.string(),
  price: moneySchema,
  commission: moneySchema,
  net: moneySchema,
  discount: moneySchema,
  margin: moneySchema,
});

// Only what the timeline words. A trail may hold more, and the download has all of it.
const eventSchema = z.object({
  seq: z.number(),
  at: z.string(),
  type: z.string(),
  data: z
    .object({
      seq: number,
      policy: text,
      version: text,
      policyVersion: text,
      revision: number,
      parser: text,
      fellBackBecause: text,
      asks: texts,
      action: text,
      act: text,
      node: text,
      verdict: text,
      reasons: texts,
      kind: text,
      counts: maybe(z.record(z.string(), z.number())),
      supplier: text,
      op: text,
      outcome: text,
      status: text,
      cause: text,
      wordedBy: text,
      statements: texts,
      optionIds: texts,
      types: texts,
      fields: texts,
      bundles: maybe(z.array(z.unknown())),
      parts: maybe(z.array(earningsSchema)),
      changes: maybe(z.array(z.object({ rule: z.string(), was: orNone, now: orNone }))),
      conversationId: text,
      rules: maybe(z.array(ruleSchema)),
      maxTotal: money,
      until: text,
      by: text,
      from: text,
      isInvited: maybe(z.boolean()),
      to: text,
      cost: money,
      amount: money,
      dueNow: money,
      refund: money,
      charged: money,
    })
    .partial(),
  personal: z
    .object({
      text,
      name: text,
      member: text,
      traveler: text,
      options: texts,
      hotel: text,
      locator: text,
      detail: text,
      note: text,
      reason: text,
      request: maybe(requestSummarySchema),
      parts: maybe(z.array(requestSummarySchema)),
    })
    .partial()
    .nullish(),
});
export type AuditEvent = z.infer<typeof eventSchema>;

export const trailSchema = z.object({ events: z.array(eventSchema) });

/** Calls that differ only in time are one entry, with a count. */
export type Entry = { event: AuditEvent; count: number };

/** Whatever the traveler said or did, and all that came of it. */
export type Chapter = { opening: AuditEvent; entries: Entry[] };

export function isTravelers({ type }: AuditEvent): boolean {
  return type === "message_received" || type === "action_received";
}

function isSameCall(a: AuditEvent, b: AuditEvent): boolean {
  const fields = ["supplier", "op", "outcome"] as const;
  return b.type === "supplier_call" && fields.every((field) => a.data[field] === b.data[field]);
}

function isStep(event?: AuditEvent): boolean {
  return event?.type === "step" || event?.type === "undo";
}

/** The trail records a step as it is sent, as a call and as it ends. A reader needs it once. */
function oneLineAStep(events: AuditEvent[]): AuditEvent[] {
  return events.flatMap((event, index) => {
    const [before, next] = [events[index - 1], events[index + 1]];
    const isAnswered = next?.type === "supplier_call" && next.data.op === event.data.op;
    if (event.data.outcome === "sent" && isAnswered) return [];
    const endsStep =
      isStep(next) && next?.data.outcome !== "sent" && !next?.data.op?.startsWith("trip.");
    if (event.type === "supplier_call" && endsStep) return [];
    if (!isStep(event) || event.data.outcome === "sent") return [event];
    return [{ ...event, data: { ...event.data, supplier: before?.data.supplier } }];
  });
}

/**
 * The gate judges the offers as they stand once checked, which can be more or fewer than were found.
 * Its counts gain the difference, so that they add up.
 */
function withCountsBalanced(event: AuditEvent, index: number, events: AuditEvent[]): AuditEvent {
  const { node, counts: { passed, withheld = 0 } = {} } = event.data;
  if (node !== "policy_gate" || passed === undefined) return event;
  const judged = passed + withheld;
  const more = judged - (events[index - 1]?.data.counts?.found ?? judged);
  const counts = { passed, withheld, added: Math.max(more, 0), gone: Math.max(-more, 0) };
  return { ...event, data: { ...event.data, counts } };
}

export function chaptersOf(events: AuditEvent[]): Chapter[] {
  const chapters: Chapter[] = [];
  for (const event of oneLineAStep(events.map(withCountsBalanced))) {
    if (isTravelers(event) || chapters.length === 0) chapters.push({ opening: event, entries: [] });
    const entries = chapters.at(-1)?.entries;
    if (!entries || isTravelers(event)) continue;
    // Only within one run of calls, so that the order of steps and verdicts stays true.
    const run = entries.slice(entries.findLastIndex((e) => e.event.type !== "supplier_call") + 1);
    const repeated = run.find((entry) => isSameCall(entry.event, event));
    if (repeated) repeated.count += 1;
    else entries.push({ event, count: 1 });
  }
  return chapters;
}

export function searchSpendOf(events: AuditEvent[]): { count: number; total: Money } | null {
  const costs = events.flatMap(({ data }) =>
    data.cost && data.op?.endsWith(".search") ? [data.cost] : [],
  );
  return costs[0] ? { count: costs.length, total: sum(costs, costs[0].currency) } : null;
}
