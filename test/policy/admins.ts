import type { Exception } from "@/lib/policy/exceptions/schema";
import type { PolicyHistory } from "@/lib/policy/schema/admin";
import { chatsIn } from "../conversation/chats";
import { enterAs } from "../support/staff";

export const POLICY = "/api/v1/admin/policy";
const EXCEPTIONS = "/api/v1/admin/exceptions";
export const HOTEL = "hotel in San Francisco next Tuesday to Friday";

const startChat = chatsIn();

/** A world with one supplier, a traveler's conversation, and an admin in another browser. */
export async function start(options = {}) {
  const started = await startChat({ suppliers: ["sabre"], ...options });
  const { app, world } = started;
  const admin = await enterAs(app.visitor(), world, "admin", "Ada");
  const history = async () => (await admin.json<PolicyHistory>(POLICY)).revisions;
  const requests = async () =>
    (await admin.json<{ exceptions: Exception[] }>(EXCEPTIONS)).exceptions;
  return {
    ...started,
    admin,
    history,
    requests,
    async save(document: object) {
      const [{ number: basedOn }] = await history();
      return admin.json(POLICY, { method: "PUT", body: { basedOn, document } });
    },
    decide: ({ id }: Exception, body: object, by = admin) =>
      by.request(`${EXCEPTIONS}/${id}`, { body }),
    /** What the organization's own chain holds of one type. */
    async chained(type: string) {
      const where = { chainId: world.id, type };
      const events = await app.db.auditEvent.findMany({ where, orderBy: { seq: "asc" } });
      return events.map(({ data }) => JSON.parse(data));
    },
  };
}
