import type { Database } from "@/lib/platform/database/client";
import { HOUR_MS } from "@/lib/travel/time";
import { forgetOldAttempts } from "./attempts";

/** Well over the day after which a session that is in use is renewed. */
const GUEST_IDLE_MS = 7 * 24 * HOUR_MS;

/** Deletes what has expired, and the idle guests who have nothing to come back to. */
export async function forgetIdleVisitors(db: Database, now: Date): Promise<void> {
  const expired = { where: { expiresAt: { lt: now } } };
  await db.session.deleteMany(expired);
  await db.verification.deleteMany(expired);
  await db.invitation.deleteMany(expired);
  await forgetOldAttempts(db, now);
  const since = new Date(now.getTime() - GUEST_IDLE_MS);
  await db.user.deleteMany({
    where: {
      isAnonymous: true,
      createdAt: { lt: since },
      conversations: { none: {} },
      OR: [
        // Without a session, nobody can reach a guest's profile any more.
        { sessions: { none: {} } },
        { profile: null, sessions: { none: { updatedAt: { gte: since } } } },
      ],
    },
  });
}
