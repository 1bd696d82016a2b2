import type { Transaction } from "../database/client";
import { newId } from "../ids";
import type { Scope } from "../scope";
import type { Attachment } from "./schema";

export type Mail = {
  /** Names what the mail is about. Of an organization's mails with one key, only the first is kept. */
  key: string;
  /** One address. */
  to: string;
  subject: string;
  /** Plain text, so nothing that a traveler or a supplier wrote can become markup. */
  text: string;
  attachments?: Attachment[];
  /** Set on a traveler's own mail. Without it, only staff see the mail in the sandbox's inbox. */
  conversationId?: string;
  /** Set on mail to an account, so that it is erased with the account. */
  userId?: string;
  /** Set on a letter about a case, so that it is erased with the case. */
  caseId?: string;
  /** Set on an invitation, so that the address goes when the invitation does. */
  invitationId?: string;
};

/** Commits a mail with the change that it reports. The sweep sends it. */
export async function queueMail(tx: Transaction, scope: Scope, mail: Mail): Promise<void> {
  const { mode, bookings, smtp } = scope.settings;
  const isForInboxOnly = mode === "sandbox" && !smtp;
  await tx.mail.createMany({
    data: {
      ...mail,
      id: newId("mail"),
      organizationId: scope.organizationId,
      subject: (bookings === "test" ? "[TEST] " : "") + mail.subject.replace(/\s+/g, " ").trim(),
      attachments: mail.attachments ?? [],
      createdAt: scope.clock.now(),
      dueAt: isForInboxOnly ? null : new Date(),
    },
    skipDuplicates: true,
  });
}

/** A page of this app, as a mail links to it. The sandbox's inbox can follow a bare path. */
export function linkTo({ settings }: Scope, path: string): string {
  return `${settings.publicUrl ?? ""}${path}`;
}

/** Whether a mailed link reaches its reader: by a mail server, or else in the sandbox's inbox. */
export function canMailLinks({ mode, smtp }: Scope["settings"]): boolean {
  return mode === "sandbox" || smtp !== undefined;
}
