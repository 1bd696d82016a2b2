import { z } from "zod";
import type { Section } from "../operation";

export const system: Section = {
  name: "System",
  description: "For other programs.",
  operations: {
    "GET /openapi.json": {
      id: "describeApi",
      summary: "Read this description",
      access: "anyone",
      answer: z.looseObject({ openapi: z.string() }),
    },
    "POST /webhooks/duffel/{organizationId}": {
      id: "receiveDuffelEvent",
      summary: "Take a signed event from Duffel, as a cue to read the order again",
      access: "anyone",
      headers: z.object({ "X-Duffel-Signature": z.string() }),
      body: z.looseObject({ id: z.string() }),
      answer: z.object({ received: z.literal(true) }),
      refusals: { 400: ["bad_signature"] },
    },
    "POST /webhooks/stripe/{organizationId}": {
      id: "receiveStripeEvent",
      summary: "Take a signed event from Stripe, as a cue to read the payment again",
      access: "anyone",
      headers: z.object({ "Stripe-Signature": z.string() }),
      body: z.looseObject({ id: z.string() }),
      answer: z.object({ received: z.literal(true) }),
      refusals: { 400: ["bad_signature"] },
    },
  },
};
