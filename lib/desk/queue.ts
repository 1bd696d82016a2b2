import { z } from "zod";
import { type Case, caseFrom } from "@/lib/cases/case";
import { presentAgents } from "@/lib/cases/presence";
import { nextDeadline, openCases } from "@/lib/cases/queue";
import type { Scope } from "@/lib/platform/scope";
import type { Queue, QueueEntry } from "./schema";

const CLOSED_SHOWN = 10;

const aboutSchema = z.array(
  z.object({
    id: z.string(),
    trip: z.string().nullable(),
    traveler: z.string().nullable(),
    isUnanswered: z.boolean(),
  }),
);

export async function loadQueue(scope: Scope): Promise<Queue> {
  const { db, organizationId } = scope;
  const now = scope.clock.now();
  const open = await openCases(db, scope);
  const closedRows = await db.case.findMany({
    where: { organizationId, closedAt: { not: null } },
    omit: { details: true, workbench: true },
    orderBy: { closedAt: "desc" },
    take: CLOSED_SHOWN,
  });
  const closed = closedRows.map(caseFrom);
  const about = await aboutConversations(scope, [...open, ...closed]);
  const entryOf = (lead: Case, others: Case[] = []): QueueEntry => {
    const {
      trip = null,
      traveler = null,
      isUnanswered = false,
    } = about.get(lead.conversationId) ?? {};
    return {
      case: lead,
      others: others.map(({ title }) => title),
      nextDeadline: (!lead.closed && nextDeadline(lead, now)) || null,
      traveler,
      trip,
      isUnanswered: lead.isJoined && isUnanswered,
    };
  };
  const byTraveler = new Map<string, Case[]>();
  for (const one of open)
    byTraveler.set(one.conversationId, [...(byTraveler.get(one.conversationId) ?? []), one]);
  return {
    now: now.toISOString(),
    agentsPresent: (await presentAgents(db, scope)).length,
    open: [...byTraveler.values()].flatMap(([lead, ...others]) =>
      lead ? entryOf(lead, others) : [],
    ),
    closed: closed.map((one) => entryOf(one)),
  };
}

/** One query however long the queue, since every open desk asks every few seconds. */
async function aboutConversations(
  { db }: Scope,
  cases: Case[],
): Promise<Map<string, z.infer<typeof aboutSchema>[number]>> {
  const ids = cases.map(({ conversationId }) => conversationId);
  const rows = await db.$queryRaw`
    SELECT c."id", c."title" AS "trip",
      CASE WHEN u."isAnonymous" IS NOT TRUE THEN u."name" ELSE (
        SELECT concat_ws(' ', t->>'givenName', t->>'familyName')
        FROM "Quote" q, LATERAL (SELECT q."content"#>'{manifest,travelers,0}' AS t) lead
        WHERE q."conversationId" = c."id" ORDER BY q."createdAt" DESC LIMIT 1
      ) END AS "traveler",
      coalesce((
        SELECT m."author" = 'traveler' FROM "Message" m
        WHERE m."conversationId" = c."id" ORDER BY m."seq" DESC LIMIT 1
      ), false) AS "isUnanswered"
    FROM "Conversation" c JOIN "User" u ON u."id" = c."userId"
    WHERE c."id" = ANY(${ids})`;
  return new Map(aboutSchema.parse(rows).map((row) => [row.id, row]));
}
