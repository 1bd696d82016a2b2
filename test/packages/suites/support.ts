import type { View } from "@/lib/conversation/view/schema";
import type { Conversation } from "@/testing/visitor";
import { enterAs } from "../../support/staff";

export const PRICING = "/api/v1/admin/pricing";

/** Saves these rules over those in force, as an admin of that world. */
export async function setPricing({ app, world }, change) {
  const admin = await enterAs(app.visitor(), world, "admin", "Ada");
  const { revision, rules } = await admin.json(PRICING);
  const group = { ...rules.group, ...change.group };
  await admin.json(PRICING, {
    method: "PUT",
    body: { revision, rules: { ...rules, ...change, group } },
  });
  return admin;
}

export const giveNames = (chat: Conversation, view: View) =>
  chat.act({ type: "travelers", ...view.sandbox.sampleManifest });

export const minorOf = (amounts) => amounts.reduce((total, { minor }) => total + minor, 0);

export async function agencyEntries({ app, world }, type: string) {
  const events = await app.db.auditEvent.findMany({
    where: { chainId: world.id, type },
    orderBy: { seq: "asc" },
  });
  return events.map(({ data }) => JSON.parse(data));
}

export const entriesOf = async (chat: Conversation, type: string) =>
  (await chat.audit()).events.filter((event) => event.type === type);
