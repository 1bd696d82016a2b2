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

export const ofPart = (view: View, id: string) => view.options.filter((o) => o.partId === id);

/** All at once. Where the flight then moves a stay, that stay is chosen again. */
async function chooseFirst(chat: Conversation, view: View) {
  const choose = (shown: View, parts: View["parts"]) =>
    chat.act({ type: "select", optionIds: parts.map(({ id }) => ofPart(shown, id)[0].id) });
  const isOpen = (shown: View) => (part) =>
    !ofPart(shown, part.id).some(({ id }) => shown.selected.includes(id));
  const kept = view.parts.filter(isOpen(view));
  const chosen = await choose(view, kept.length > 0 ? kept : view.parts);
  const moved = chosen.parts
    .filter(isOpen(chosen))
    .filter(({ id }) => ofPart(chosen, id).length > 0);
  return moved.length > 0 ? choose(chosen, moved) : chosen;
}

/** From options to a quote for the first of each. */
export async function quoteFirst(chat: Conversation, view: View) {
  const chosen = await chooseFirst(chat, view);
  return chat.act({ type: "travelers", ...chosen.sandbox.sampleManifest });
}

export const confirm = (chat: Conversation, { quote }: View, paymentMethod = "pm_card_visa") =>
  chat.act({ type: "confirm", quoteId: quote.id, paymentMethod });
