import { isOwnConversation, type Staff } from "@/lib/accounts/staff";
import type { Scope } from "@/lib/platform/scope";
import { askedSchema, type Exception, waiverSchema } from "./schema";
import { summarizeException } from "./status";

const MOST_OPEN = 200;
const MOST_ENDED = 50;

/** The requests and grants still open, then the latest of the rest; or with `id`, just that one. */
export async function listExceptions(
  scope: Scope,
  staff: Staff,
  id?: string,
): Promise<Exception[]> {
  const { db, organizationId } = scope;
  const open = ["pending", "granted"];
  const rows = [
    ...(await db.policyException.findMany({
      where: { organizationId, id, status: { in: open } },
      orderBy: [{ status: "desc" }, { decideBy: "asc" }],
      take: MOST_OPEN,
    })),
    ...(await db.policyException.findMany({
      where: { organizationId, id, status: { notIn: open } },
      orderBy: { requestedAt: "desc" },
      take: MOST_ENDED,
    })),
  ];
  const conversations = await db.conversation.findMany({
    where: { id: { in: rows.map(({ conversationId }) => conversationId) } },
    select: { id: true, userId: true, user: { select: { name: true, isAnonymous: true } } },
  });
  // One that ended between the two looks is in both, and the later look is right.
  return [...new Map(rows.map((row) => [row.id, row])).values()].flatMap((row) => {
    const conversation = conversations.find((it) => it.id === row.conversationId);
    if (!conversation) return [];
    const { about, status } = summarizeException(row, scope.clock.now());
    const { decidedAt, decidedByName, note } = row;
    return {
      id: row.id,
      conversationId: row.conversationId,
      traveler: conversation.user.isAnonymous ? "A guest" : conversation.user.name,
      isOwn: isOwnConversation(staff, conversation),
      about,
      reason: row.reason,
      status,
      requestedAt: row.requestedAt.toISOString(),
      decideBy: row.decideBy.toISOString(),
      asked: askedSchema.parse(row.request),
      decided: decidedAt && { by: decidedByName ?? "", at: decidedAt.toISOString(), note },
      waiver: waiverSchema.nullable().parse(row.waiver),
    };
  });
}
