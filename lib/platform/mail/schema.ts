import { z } from "zod";
import { instantSchema } from "@/lib/travel/time";

export const attachmentSchema = z.object({
  filename: z.string(),
  contentType: z.string(),
  content: z.string(),
});
export type Attachment = z.infer<typeof attachmentSchema>;

export const inboxSchema = z.object({
  /** Latest first. */
  mails: z.array(
    z.object({
      id: z.string(),
      to: z.string(),
      subject: z.string(),
      text: z.string(),
      at: instantSchema,
      attachments: z.array(attachmentSchema),
    }),
  ),
});
export type Inbox = z.infer<typeof inboxSchema>;
