import { loadView } from "@/lib/conversation/view/load-view";
import { conversationRoute } from "../own-conversation";

export const GET = conversationRoute(async (_request, scope, id) =>
  Response.json(await loadView(scope, id), { headers: { "cache-control": "no-store" } }),
);
