import { receiveDuffelWebhook } from "@/lib/booking/engine/order-webhook";
import { webhookRoute } from "../../webhook-route";

export const POST = webhookRoute("X-Duffel-Signature", receiveDuffelWebhook);
