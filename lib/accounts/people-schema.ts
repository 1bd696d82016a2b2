import { z } from "zod";
import { languageSchema } from "@/lib/travel/language";
import { instantSchema } from "@/lib/travel/time";
import { emailSchema, roleSchema } from "./account-schema";

export const memberSchema = z.object({
  userId: z.string(),
  name: z.string(),
  /** Null for someone who came in by the sandbox's door. */
  email: z.string().nullable(),
  role: roleSchema,
  /** False for someone who has only signed up, or was removed. Their role counts for nothing. */
  isApproved: z.boolean(),
  /** Only someone whose address is confirmed can be approved or promoted. */
  isConfirmed: z.boolean(),
  joinedAt: instantSchema,
});
export type Member = z.infer<typeof memberSchema>;

export const peopleQuerySchema = z.object({ q: z.string().trim().max(254).default("") });

/** Staff first. `total` counts all who match, of whom `people` may be only the first. */
export const peopleSchema = z.object({ people: z.array(memberSchema), total: z.int() });
export type People = z.infer<typeof peopleSchema>;

export const roleChangeSchema = z.strictObject({
  role: roleSchema,
  isApproved: z.boolean().default(true),
});
export type RoleChange = z.infer<typeof roleChangeSchema>;

export const newInvitationSchema = z.strictObject({
  email: emailSchema,
  role: roleSchema,
  language: languageSchema.default("en"),
});

const invitationSchema = z.object({
  id: z.string(),
  email: z.string(),
  role: roleSchema,
  expiresAt: instantSchema,
});

export const invitationsSchema = z.object({ invitations: z.array(invitationSchema) });
export type Invitations = z.infer<typeof invitationsSchema>;

export const sentInvitationSchema = invitationSchema.extend({
  /** Given where no mail server will carry it, for the admin to hand over. */
  link: z.string().optional(),
});
export type SentInvitation = z.infer<typeof sentInvitationSchema>;
