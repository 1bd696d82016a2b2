import {
  decisionSchema,
  exceptionAnswerSchema,
  exceptionListSchema,
} from "@/lib/policy/exceptions/schema";
import {
  exportQuerySchema,
  importedPolicySchema,
  policyHistorySchema,
  policyPreviewSchema,
  previewPolicySchema,
  restorePolicySchema,
  savePolicySchema,
} from "@/lib/policy/schema/admin";
import { pricingChangeSchema, pricingSchema } from "@/lib/shopping/pricing/rules";
import type { Section } from "../operation";

export const rules: Section = {
  name: "Rules",
  description: "An organization's travel policy, the exceptions to it, and its pricing.",
  operations: {
    "GET /admin/policy": {
      id: "getPolicy",
      summary: "Read the policy's revisions, the one in force first",
      access: "admin",
      answer: policyHistorySchema,
    },
    "PUT /admin/policy": {
      id: "savePolicy",
      summary: "Save a new revision, which is in force at once",
      access: "admin",
      body: savePolicySchema,
      answer: policyHistorySchema,
      refusals: { 409: ["policy_changed"], 422: ["invalid_policy"] },
    },
    "POST /admin/policy/preview": {
      id: "previewPolicy",
      summary: "See what a policy would do to recent searches, without saving it",
      access: "admin",
      body: previewPolicySchema,
      answer: policyPreviewSchema,
      refusals: { 422: ["invalid_policy"] },
    },
    "POST /admin/policy/restore": {
      id: "restorePolicy",
      summary: "Save an earlier revision's rules as a new one",
      access: "admin",
      body: restorePolicySchema,
      answer: policyHistorySchema,
      refusals: { 404: ["unknown_revision"], 409: ["policy_changed"] },
    },
    "POST /admin/policy/import": {
      id: "readPolicyFile",
      summary: "Read a policy file, without saving it",
      access: "admin",
      file: ["application/yaml", "The file, in YAML or JSON"],
      answer: importedPolicySchema,
      refusals: { 422: ["invalid_policy"] },
    },
    "GET /admin/policy/export": {
      id: "exportPolicy",
      summary: "Download a revision as a file",
      access: "admin",
      query: exportQuerySchema,
      answer: importedPolicySchema.shape.document,
      media: { "application/yaml": "The same, in YAML" },
      refusals: { 404: ["unknown_revision"] },
    },
    "GET /admin/exceptions": {
      id: "listExceptions",
      summary: "List travelers' requests for an exception",
      access: "admin",
      answer: exceptionListSchema,
    },
    "POST /admin/exceptions/{id}": {
      id: "decideException",
      summary: "Grant, decline or revoke an exception",
      access: "admin",
      body: decisionSchema,
      answer: exceptionAnswerSchema,
      refusals: {
        403: ["own_request"],
        404: ["unknown_exception"],
        409: ["already_settled"],
        422: ["invalid_grant"],
      },
    },
    "GET /admin/pricing": {
      id: "getPricing",
      summary: "Read the rules for bundles, rate codes and group rates",
      access: "admin",
      answer: pricingSchema,
    },
    "PUT /admin/pricing": {
      id: "savePricing",
      summary: "Replace those rules",
      access: "admin",
      body: pricingChangeSchema,
      answer: pricingSchema,
      refusals: { 409: ["stale_revision"] },
    },
  },
};
