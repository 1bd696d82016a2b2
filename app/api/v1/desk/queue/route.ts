import { staffRoute } from "@/app/api/_http/staff-route";
import { loadQueue } from "@/lib/desk/queue";

export const GET = staffRoute("agent", async (_, { scope }) =>
  Response.json(await loadQueue(scope)),
);
