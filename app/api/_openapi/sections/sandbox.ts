import { z } from "zod";
import { passcodeBodySchema } from "@/app/api/_guard/passcode";
import { staffEntrySchema } from "@/lib/accounts/sandbox-staff";
import { staffAnswerSchema } from "@/lib/accounts/staff";
import { inboxSchema } from "@/lib/platform/mail/schema";
import { instantSchema } from "@/lib/travel/time";
import {
  authenticateBodySchema,
  clockBodySchema,
  faultSchema,
  faultsBodySchema,
  ledgerSchema,
  offersSchema,
  worldEventSchema,
  worldOptionsSchema,
} from "@/sandbox/control/schema";
import type { Section } from "../operation";

const inWorld = { access: "anyone" as const, refusals: { 404: ["unknown_world"] } };

// The server chooses the id, and the webhook's address is always its own.
const newWorldSchema = worldOptionsSchema.omit({ id: true, duffelWebhook: true }).extend({
  stripeWebhook: worldOptionsSchema.shape.stripeWebhook.unwrap().omit({ url: true }).optional(),
});

export const sandbox: Section = {
  name: "Sandbox",
  description:
    "Private worlds of simulated suppliers. Every route is 404 in live mode, and beyond loopback all but the inbox and the photos need the passcode.",
  operations: {
    "POST /sandbox/worlds": {
      id: "createWorld",
      summary: "Make a world with its own stock, faults and clock",
      access: "anyone",
      body: newWorldSchema,
      status: 201,
      answer: z.object({ id: z.string() }),
    },
    "GET /sandbox/photos/{name}": {
      id: "getSandboxPhoto",
      summary: "An illustration that stands in for a hotel's photo",
      access: "anyone",
      media: { "image/svg+xml": "The picture" },
      refusals: { 404: ["not_found"] },
    },
    "POST /sandbox/worlds/{id}/faults": {
      ...inWorld,
      id: "setFaults",
      summary: "Replace the faults that are left",
      body: faultsBodySchema,
      answer: z.object({ faults: z.array(faultSchema) }),
    },
    "POST /sandbox/worlds/{id}/clock": {
      ...inWorld,
      id: "advanceClock",
      summary: "Move the clock, and wait for the work that falls due",
      body: clockBodySchema,
      answer: z.object({ now: instantSchema, clockOffsetMs: z.number() }),
    },
    "POST /sandbox/worlds/{id}/events": {
      ...inWorld,
      id: "raiseEvent",
      summary: "Cancel or delay a flight, or lose a hotel booking",
      body: worldEventSchema,
      answer: worldEventSchema,
    },
    "GET /sandbox/worlds/{id}/ledger": {
      ...inWorld,
      id: "getLedger",
      summary: "Read the suppliers' own orders, payments and calls",
      answer: ledgerSchema,
    },
    "GET /sandbox/worlds/{id}/offers": {
      ...inWorld,
      id: "listServedOffers",
      summary: "List every offer served, with its true all-in total",
      answer: offersSchema,
    },
    "POST /sandbox/worlds/{id}/payments/{intentId}/authenticate": {
      id: "authenticatePayment",
      summary: "Pass or fail a 3-D Secure challenge",
      access: "anyone",
      body: authenticateBodySchema,
      answer: z.object({ status: z.string() }),
      refusals: { 404: ["unknown_world", "sandbox_refused"], 409: ["sandbox_refused"] },
    },
    "POST /sandbox/worlds/{id}/staff": {
      ...inWorld,
      id: "enterAsStaff",
      summary: "Become an agent or admin of a world, by a cookie of its own",
      body: staffEntrySchema,
      answer: staffAnswerSchema,
    },
    "POST /sandbox/passcode": {
      id: "unlockSandbox",
      summary: "Trade the passcode for a cookie that unlocks the sandbox and the lab",
      access: "anyone",
      body: passcodeBodySchema,
      answer: z.object({ unlocked: z.literal(true) }),
    },
    "GET /sandbox/inbox": {
      id: "readInbox",
      summary:
        "Read the mail that would have been sent: the visitor's own, or for staff their world's",
      access: "guest",
      answer: inboxSchema,
    },
    "DELETE /sandbox/staff": {
      id: "leaveAsStaff",
      summary: "Give up those roles",
      access: "anyone",
      answer: z.object({}),
    },
  },
};
