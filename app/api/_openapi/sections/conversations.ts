import { z } from "zod";
import { accessSchema } from "@/lib/accounts/account-schema";
import { auditExportSchema } from "@/lib/audit/export-format";
import { turnBodySchema } from "@/lib/commands/action";
import { localeSchema, openingSchema } from "@/lib/conversation/opening";
import { conversationListSchema, viewSchema } from "@/lib/conversation/view/schema";
import type { Section } from "../operation";

export const conversations: Section = {
  name: "Conversations",
  description: "From a traveler's first words to a booked, changed or cancelled trip.",
  operations: {
    "POST /conversations": {
      id: "startConversation",
      summary: "Start a conversation",
      description: "A newcomer's first call sets a guest cookie.",
      access: "anyone",
      body: openingSchema,
      status: 201,
      answer: viewSchema,
      refusals: { 401: ["signed_out"], 403: ["members_only"], 404: ["unknown_world"] },
    },
    "GET /conversations": {
      id: "listConversations",
      summary: "List the visitor's latest conversations",
      access: "guest",
      answer: conversationListSchema,
    },
    "GET /conversations/{id}": {
      id: "getConversation",
      summary: "Read all that is on the screen",
      access: "guest",
      answer: viewSchema,
    },
    "POST /conversations/{id}/turns": {
      id: "takeTurn",
      summary: "Send words or an action",
      description:
        "Send either `text` or `action`. With `Accept: application/json` the answer is the view when the turn ends, or after 30 s. Only the `confirm` action moves money.",
      access: "guest",
      headers: z.object({
        "Idempotency-Key": z.string().max(255).optional().describe("A repeat is carried out once"),
      }),
      body: turnBodySchema,
      answer: viewSchema,
      media: {
        "text/event-stream":
          "An AI SDK UI message stream: `data-progress`, `data-preview` and `data-view` parts, then the reply as text",
      },
      refusals: {
        404: ["unknown_quote"],
        409: ["stale_quote", "busy"],
        422: [
          "unknown_option",
          "wrong_travelers",
          "payment_method_missing",
          "not_editable",
          "unknown_part",
          "invalid_command",
          "too_many_parts",
          "key_reused",
        ],
      },
    },
    "GET /conversations/{id}/events": {
      id: "watchConversation",
      summary: "Follow what happens outside a turn",
      access: "guest",
      query: z.object({
        after: z.int().min(0).optional().describe("The `seq` of the last message seen"),
      }),
      media: {
        "text/event-stream": "`message` for each later message, and `view` on every change",
      },
    },
    "GET /conversations/{id}/audit": {
      id: "exportConversationAudit",
      summary: "Export the signed audit trail",
      access: "guest",
      answer: auditExportSchema,
    },
    "GET /policies": {
      id: "listPolicies",
      summary: "Read the policies that a conversation may run under, in words",
      access: "anyone",
      query: z.object({ locale: localeSchema, world: openingSchema.shape.world }),
      answer: z.object({
        policies: z.array(viewSchema.shape.policy),
        sandbox: z.boolean(),
        access: accessSchema,
        sells: viewSchema.shape.wanted,
      }),
      refusals: { 404: ["unknown_world"] },
    },
  },
};
