import { exportAudit } from "@/lib/audit/export";
import { caseRoute } from "../../../case-route";

export const GET = caseRoute(async (_, { scope, case: { conversationId } }) =>
  Response.json(await exportAudit(scope, conversationId)),
);
