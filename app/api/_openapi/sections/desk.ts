import { z } from "zod";
import { auditExportSchema } from "@/lib/audit/export-format";
import { deskActSchema } from "@/lib/desk/act";
import { actAnswerSchema, caseFileSchema, presenceSchema, queueSchema } from "@/lib/desk/schema";
import { groupEntrySchema, groupSheetSchema } from "@/lib/servicing/group/agent-schema";
import type { Section } from "../operation";

export const desk: Section = {
  name: "Desk",
  description: "The cases that need a person, and what an agent can do about them.",
  operations: {
    "GET /desk/queue": {
      id: "getQueue",
      summary: "List the organization's cases",
      access: "agent",
      answer: queueSchema,
    },
    "POST /desk/presence": {
      id: "setPresence",
      summary: "Say that the agent is at the desk, or has left",
      access: "agent",
      body: presenceSchema,
      answer: presenceSchema,
    },
    "GET /desk/cases/{id}": {
      id: "getCase",
      summary: "Read a case, with its conversation and trip",
      access: "agent",
      answer: caseFileSchema,
    },
    "POST /desk/cases/{id}/acts": {
      id: "actOnCase",
      summary: "Claim, answer, repair or resolve a case",
      description: "No act selects or confirms for the traveler.",
      access: "agent",
      headers: z.object({
        "Idempotency-Key": z
          .string()
          .optional()
          .describe("A repeated message or proposal is sent once"),
      }),
      body: deskActSchema,
      answer: actAnswerSchema,
      refusals: {
        409: ["closed", "not_yours", "own_trip", "busy", "not_possible", "unsettled", "unverified"],
      },
    },
    "GET /desk/cases/{id}/group": {
      id: "getGroupSheet",
      summary: "Read where the talks on a group rate stand",
      access: "agent",
      answer: groupSheetSchema,
    },
    "POST /desk/cases/{id}/group": {
      id: "enterOnGroupCase",
      summary: "Enter a hotel's address, or its answer, on a case that the agent owns",
      access: "agent",
      body: groupEntrySchema,
      answer: groupSheetSchema,
      refusals: { 400: ["invalid"], 409: ["closed", "not_yours", "stale"] },
    },
    "GET /desk/cases/{id}/audit": {
      id: "exportCaseAudit",
      summary: "Export the audit trail of a case's conversation",
      access: "agent",
      answer: auditExportSchema,
    },
  },
};
