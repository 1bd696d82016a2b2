import { z } from "zod";
import { accountAnswerSchema } from "@/lib/accounts/account-schema";
import { maskLoyaltyNumber } from "@/lib/accounts/profile/loyalty";
import { auditExportSchema } from "@/lib/audit/export-format";
import { findingSchema } from "@/lib/booking/reconciliation/flight-check";
import { quoteSummarySchema, tripSummarySchema } from "@/lib/booking/summary";
import { attachmentSchema } from "@/lib/platform/mail/schema";
import { listingSchema } from "@/lib/travel/offer";
import { manifestSchema, travelerDraftSchema, travelerSchema } from "@/lib/travel/party";
import { requestSummarySchema } from "@/lib/travel/request-summary";
import { instantSchema } from "@/lib/travel/time";

// A traveler's copy of their data. Parsing drops what is not named here, such as a session's
// token, a payment's secret, a supplier's net price and the options that a policy withheld.

export const DATA_EXPORT_FORMAT = "holdfast-data/1";

const optionalText = z.string().nullable();
const mailSchema = z.object({ to: z.string(), subject: z.string(), createdAt: instantSchema });

/** A loyalty number is as good as a password at some airlines, so it never comes back whole. */
const maskedLoyaltySchema = z.object({
  airline: z.string(),
  number: z.string().overwrite(maskLoyaltyNumber),
});
const maskedManifestSchema = manifestSchema.extend({
  travelers: z.array(travelerSchema.extend({ loyalty: maskedLoyaltySchema.optional() })),
});

const conversationSchema = z.object({
  id: z.string(),
  title: optionalText,
  locale: z.string(),
  timeZone: z.string(),
  createdAt: instantSchema,
  messages: z.array(z.object({ author: z.string(), text: z.string(), createdAt: instantSchema })),
  request: requestSummarySchema,
  /** The travelers and contact details as last entered. */
  manifest: maskedManifestSchema.optional(),
  travelerDraft: travelerDraftSchema
    .extend({ travelers: z.array(travelerSchema.omit({ loyalty: true }).partial()) })
    .optional(),
  /** Those on file for a trip that has yet to settle, without their numbers. */
  passports: z.array(z.object({ country: z.string(), expiresOn: z.string() })),
  quotes: z.array(quoteSummarySchema.extend({ manifest: maskedManifestSchema.optional() })),
  trips: z.array(
    tripSummarySchema.extend({
      reference: z.string(),
      manifest: maskedManifestSchema,
      payment: tripSummarySchema.shape.payment.unwrap().omit({ clientSecret: true }).nullable(),
    }),
  ),
  disruptions: z.array(
    z.object({
      tripId: z.string(),
      finding: findingSchema,
      holds: z.array(
        z.object({
          status: z.string(),
          sentAt: instantSchema,
          offer: listingSchema,
          order: z.object({ locator: z.string() }).nullable(),
        }),
      ),
    }),
  ),
  cases: z.array(
    z.object({
      reference: z.string(),
      reason: z.string(),
      openedAt: instantSchema,
      closedAt: instantSchema.nullable(),
      outcome: optionalText,
    }),
  ),
  policyExceptions: z.array(
    z.object({
      about: z.string(),
      partId: optionalText,
      reason: z.string(),
      status: z.string(),
      requestedAt: instantSchema,
      decidedAt: instantSchema.nullable(),
      note: optionalText,
    }),
  ),
  mail: z.array(mailSchema.extend({ text: z.string(), attachments: z.array(attachmentSchema) })),
  /** Saved as a file of its own, it passes `holdfast audit verify`. */
  auditTrail: auditExportSchema,
});

export const dataExportSchema = z.object({
  format: z.literal(DATA_EXPORT_FORMAT),
  mode: auditExportSchema.shape.mode,
  exportedAt: instantSchema,
  ...accountAnswerSchema.shape,
  sessions: z.array(
    z.object({ createdAt: instantSchema, expiresAt: instantSchema, userAgent: optionalText }),
  ),
  /** Mail to the account, without its text: that may hold a link that sets a password. */
  mail: z.array(mailSchema),
  /** Oldest first. */
  conversations: z.array(conversationSchema),
});
export type DataExport = z.infer<typeof dataExportSchema>;
