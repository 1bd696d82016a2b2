import {
  invitationsSchema,
  memberSchema,
  newInvitationSchema,
  peopleQuerySchema,
  peopleSchema,
  roleChangeSchema,
  sentInvitationSchema,
} from "@/lib/accounts/people-schema";
import { auditExportSchema } from "@/lib/audit/export-format";
import { operationsQuerySchema, operationsSchema } from "@/lib/audit/operations/schema";
import { foundTrailsSchema, trailQuerySchema } from "@/lib/audit/search/schema";
import type { Section } from "../operation";

export const oversight: Section = {
  name: "Oversight",
  description: "An organization's audit trails, figures and people.",
  operations: {
    "GET /admin/audit": {
      id: "searchTrails",
      summary: "Find audit trails by locator, name or day",
      access: "admin",
      query: trailQuerySchema,
      answer: foundTrailsSchema,
    },
    "GET /admin/audit-events": {
      id: "exportEventsAsCsv",
      summary: "Download the events that a search finds",
      access: "admin",
      query: trailQuerySchema,
      media: { "text/csv": "An event a row" },
      refusals: { 422: ["too_many_events"] },
    },
    "GET /admin/audit/{chainId}": {
      id: "exportTrail",
      summary: "Export a conversation's trail, or the organization's own, by its id",
      access: "admin",
      answer: auditExportSchema,
    },
    "GET /admin/operations": {
      id: "measureOperations",
      summary: "Read the figures of the operations page",
      access: "admin",
      query: operationsQuerySchema,
      answer: operationsSchema,
    },
    "GET /admin/people": {
      id: "listPeople",
      summary: "List the organization's people",
      access: "admin",
      query: peopleQuerySchema,
      answer: peopleSchema,
    },
    "PUT /admin/people/{userId}": {
      id: "changeRole",
      summary: "Change someone else's role",
      access: "admin",
      body: roleChangeSchema,
      answer: memberSchema,
      refusals: { 409: ["own_role", "unconfirmed"] },
    },
    "GET /admin/invitations": {
      id: "listInvitations",
      summary: "List the invitations that can still be accepted",
      access: "admin",
      answer: invitationsSchema,
    },
    "POST /admin/invitations": {
      id: "invite",
      summary: "Invite an address to a role",
      access: "admin",
      body: newInvitationSchema,
      status: 201,
      answer: sentInvitationSchema,
      refusals: { 409: ["email_taken"] },
    },
    "DELETE /admin/invitations/{id}": {
      id: "withdrawInvitation",
      summary: "Withdraw an invitation",
      access: "admin",
      answer: invitationsSchema,
    },
  },
};
