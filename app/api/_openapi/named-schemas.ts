import { z } from "zod";
import { accountAnswerSchema } from "@/lib/accounts/account-schema";
import { auditExportSchema } from "@/lib/audit/export-format";
import { tripSummarySchema } from "@/lib/booking/summary";
import { actionSchema, suggestionSchema } from "@/lib/commands/action";
import { commandSchema } from "@/lib/commands/command";
import { progressLineSchema } from "@/lib/conversation/state/progress-line";
import { messageViewSchema, quoteViewSchema, viewSchema } from "@/lib/conversation/view/schema";
import { obstaclesSchema } from "@/lib/privacy/erasure-schema";
import { moneySchema } from "@/lib/travel/money";
import { listingSchema } from "@/lib/travel/offer";
import { manifestSchema } from "@/lib/travel/party";
import { requestSummarySchema } from "@/lib/travel/request-summary";
import { faultSchema, ledgerSchema } from "@/sandbox/control/schema";

export const problemSchema = z.object({
  type: z.string(),
  title: z.string(),
  status: z.int(),
  code: z.string().describe("For programs to branch on"),
  detail: z.string().describe("For people to read"),
  errors: z
    .array(
      z.object({ field: z.string().optional(), path: z.string().optional(), message: z.string() }),
    )
    .optional()
    .describe("Each names a `field` of the body, or a `path` in a policy"),
  obstacles: obstaclesSchema.shape.obstacles
    .optional()
    .describe("What stands in the way of an erasure"),
  errorId: z.string().optional().describe("Names the failure in the server's log"),
});

/** What is used in several places, under the name that it has in a generated client. */
export const NAMED = {
  input: { Action: actionSchema, Command: commandSchema, Fault: faultSchema },
  output: {
    Account: accountAnswerSchema,
    AuditExport: auditExportSchema,
    Ledger: ledgerSchema,
    Listing: listingSchema,
    Manifest: manifestSchema,
    Message: messageViewSchema,
    Money: moneySchema,
    Problem: problemSchema,
    ProgressLine: progressLineSchema,
    Quote: quoteViewSchema,
    Request: requestSummarySchema,
    Suggestion: suggestionSchema,
    Trip: tripSummarySchema,
    View: viewSchema,
  },
};
