import { forwardedRoute } from "@/app/api/v1/sandbox/control";

export const POST = forwardedRoute<{ id: string; intentId: string }>(
  ({ intentId }) => `payments/${encodeURIComponent(intentId)}/authenticate`,
);
