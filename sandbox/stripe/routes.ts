import { Hono } from "hono";
import type { Env } from "../world/gate";
import {
  cancelIntent,
  captureIntent,
  confirmIntent,
  createIntent,
  listIntents,
  retrieveIntent,
} from "./intent-endpoints";
import { createRefund, listRefunds } from "./refund-endpoints";

export const stripeRoutes = new Hono<Env>()
  .post("/v1/payment_intents", createIntent)
  .get("/v1/payment_intents", listIntents)
  .get("/v1/payment_intents/:id", retrieveIntent)
  .post("/v1/payment_intents/:id/confirm", confirmIntent)
  .post("/v1/payment_intents/:id/capture", captureIntent)
  .post("/v1/payment_intents/:id/cancel", cancelIntent)
  .post("/v1/refunds", createRefund)
  .get("/v1/refunds", listRefunds);
