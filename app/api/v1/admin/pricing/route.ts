import { problem } from "@/app/api/_http/problem";
import { readBody } from "@/app/api/_http/read-body";
import { staffRoute } from "@/app/api/_http/staff-route";
import { pricingChangeSchema } from "@/lib/shopping/pricing/rules";
import { pricingInForce, savePricing } from "@/lib/shopping/pricing/store";

export const GET = staffRoute("admin", async (_request, { scope }) =>
  Response.json(await pricingInForce(scope)),
);

export const PUT = staffRoute("admin", async (request, { scope, staff }) => {
  const read = await readBody(request, pricingChangeSchema);
  if (read.kind === "refused") return read.response;
  const saved = await savePricing(scope, staff, read.body);
  const detail = "Someone else has saved the pricing since you loaded it. Nothing was changed.";
  return saved ? Response.json(saved) : problem(409, "stale_revision", detail);
});
