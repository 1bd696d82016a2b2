import { afterAll, beforeAll } from "vitest";
import type { View } from "@/lib/conversation/view/schema";
import type { Conversation } from "@/testing/visitor";
import { startTestApp, type TestApp } from "../support/app";

/** A Wednesday. */
const NOW = "2027-03-10T15:00:00Z";
export const TRIP = "Chicago to San Francisco next Tuesday, back Friday, with a hotel";

/** Starts one app for a test file, and gives each test a conversation in a world of its own. */
export function chatsIn(env?: Record<string, string>) {
  let app: TestApp;
  beforeAll(async () => {
    app = await startTestApp({ env });
  });
  afterAll(() => app.stop());
  return async ({ policy, locale, timeZone, ...options }: Record<string, unknown> = {}) => {
    const world = await app.world({ seed: 1, now: NOW, ...options });
    const converse = () => app.visitor().converse({ world, policy, locale, timeZone });
    const billed = async () =>
      (await world.ledger()).calls
        .filter((call) => call.billed)
        .map(({ supplier, op }) => `${supplier} ${op}`)
        .sort();
    return { app, world, chat: await converse(), converse, billed };
  };
}

export const ofKind = (view: View, kind: string) => view.options.filter((o) => o.kind === kind);

const chooseFirst = (chat: Conversation, view: View) =>
  chat.act({ type: "select", optionIds: view.wanted.map((kind) => ofKind(view, kind)[0].id) });

/** From options to a quote for the first of each. */
export async function quoteFirst(chat: Conversation, view: View) {
  const chosen = await chooseFirst(chat, view);
  return chat.act({ type: "travelers", ...chosen.sandbox.sampleManifest });
}

export const confirm = (chat: Conversation, { quote }: View, paymentMethod = "pm_card_visa") =>
  chat.act({ type: "confirm", quoteId: quote.id, paymentMethod });
