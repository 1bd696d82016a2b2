import { route } from "@/app/api/_http/define-route";
import { problem } from "@/app/api/_http/problem";
import { readBytes } from "@/app/api/_http/read-body";
import { receivePaymentWebhook } from "@/lib/booking/engine/payment-webhook";
import { currentRuntime } from "@/lib/platform/runtime";

export const POST = route<{ organizationId: string }>(async (request, { organizationId }) => {
  const scope = await currentRuntime().scopeFor(organizationId);
  if (!scope) return problem(404, "not_found", "There is no such organization.");
  const read = await readBytes(request);
  if (read.kind === "refused") return read.response;
  const signature = request.headers.get("stripe-signature") ?? "";
  const outcome = await receivePaymentWebhook(scope, { body: read.body.toString(), signature });
  if (outcome === "received") return Response.json({ received: true });
  return problem(400, outcome, "The Stripe-Signature header does not match this body.");
});
