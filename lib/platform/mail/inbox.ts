import type { Database } from "../database/client";
import { type Inbox, inboxSchema } from "./schema";

const MAX_LISTED = 100;

/** A visitor reads the mail of their own conversations, and staff all of their organization's. */
type Reader = {
  userId?: string;
  staffOf?: string;
  /** With no mail server, the inbox also stands in for the mailbox of the visitor's account. */
  isMailbox: boolean;
};

export async function inboxOf(db: Database, reader: Reader): Promise<Inbox> {
  const { userId, staffOf, isMailbox } = reader;
  const own = userId
    ? await db.conversation.findMany({ where: { userId }, select: { id: true } })
    : [];
  const rows = await db.mail.findMany({
    where: {
      OR: [
        { conversationId: { in: own.map(({ id }) => id) } },
        { userId: { in: userId && isMailbox ? [userId] : [] } },
        { organizationId: { in: staffOf ? [staffOf] : [] } },
      ],
    },
    orderBy: { serial: "desc" },
    take: MAX_LISTED,
  });
  return inboxSchema.parse({
    mails: rows.map((row) => ({ ...row, at: row.createdAt.toISOString() })),
  });
}
