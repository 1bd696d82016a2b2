import { tripStatusSchema } from "@/lib/booking/summary";
import type { Runtime } from "@/lib/platform/runtime";
import type { Scope } from "@/lib/platform/scope";
import type { ConversationList } from "./view/schema";

const MAX_LISTED = 100;

/** The scope in which a visitor's own conversation runs. Null for anyone else's. */
export async function scopeOfConversation(
  runtime: Runtime,
  userId: string,
  id: string,
): Promise<Scope | null> {
  const row = await runtime.db.conversation.findUnique({
    where: { id, userId },
    select: { organizationId: true },
  });
  return row && runtime.scopeFor(row.organizationId);
}

/** Latest first. */
export async function listConversations(
  { db }: Runtime,
  userId: string,
): Promise<ConversationList> {
  const rows = await db.conversation.findMany({
    where: { userId },
    orderBy: { updatedAt: "desc" },
    take: MAX_LISTED,
    select: {
      id: true,
      title: true,
      updatedAt: true,
      trips: { orderBy: { serial: "desc" }, take: 1, select: { status: true } },
    },
  });
  return {
    conversations: rows.map(({ id, title, updatedAt, trips: [trip] }) => ({
      id,
      title,
      tripStatus: trip ? tripStatusSchema.parse(trip.status) : null,
      updatedAt: updatedAt.toISOString(),
    })),
  };
}
