import type { Database } from "@/lib/platform/database/client";
import { DAY_MS } from "@/lib/travel/time";

/** No offer is shown after its first minutes. Until this age they serve the policy's preview. */
const KEPT_FOR_MS = 30 * DAY_MS;

/** Deletes the suppliers' stored answers that are old by their own organization's clock. */
export async function deleteOldSearches(db: Database, now: Date): Promise<void> {
  const before = new Date(now.getTime() - KEPT_FOR_MS);
  await db.$executeRaw`
    DELETE FROM "Search" s USING "Conversation" c, "Organization" o
    WHERE c.id = s."conversationId" AND o.id = c."organizationId"
      AND s."searchedAt" - o."clockOffsetMs" * interval '1 millisecond' < ${before}`;
}
