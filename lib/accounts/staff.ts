import { z } from "zod";
import type { Database, Transaction } from "@/lib/platform/database/client";

export const staffRoleSchema = z.enum(["agent", "admin"]);
export type StaffRole = z.infer<typeof staffRoleSchema>;

export const staffSchema = z.object({
  userId: z.string(),
  name: z.string(),
  role: staffRoleSchema,
  organizationId: z.string(),
});
export type Staff = z.infer<typeof staffSchema>;

export const staffAnswerSchema = z.object({ staff: staffSchema });

/** An admin may do all that an agent may. */
export function mayActAs(staff: Staff, role: StaffRole): boolean {
  return staff.role === "admin" || role === "agent";
}

/**
 * Whether this is the traveler of that conversation. What someone asked as a guest becomes theirs
 * on signing in. Whoever enters by the sandbox's door is a new person, even in the same browser.
 */
export function isOwnConversation(staff: Staff, conversation: { userId: string }): boolean {
  return staff.userId === conversation.userId;
}

/** The role is read on every request, so one that is taken away ends at once. */
export async function findStaff(
  db: Database | Transaction,
  where: { userId: string } | { passDigest: string },
): Promise<Staff | null> {
  const member = await db.membership.findUnique({
    where: { ...where, isApproved: true },
    include: { user: true },
  });
  return staffSchema.safeParse(member && { ...member, name: member.user.name }).data ?? null;
}
