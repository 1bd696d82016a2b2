import { exportAudit } from "@/lib/audit/export";
import { conversationRoute } from "../../own-conversation";

export const GET = conversationRoute(async (_request, scope, id) =>
  Response.json(await exportAudit(scope, id), {
    headers: {
      "cache-control": "no-store",
      "content-disposition": `attachment; filename="holdfast-audit-${id}.json"`,
    },
  }),
);
