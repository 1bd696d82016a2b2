import { readFileSync } from "node:fs";
import { test as base } from "@playwright/test";
import type { Catalog } from "@/components/i18n/catalog";
import { packagePath } from "@/lib/platform/package-root";
import { languageOf } from "@/lib/travel/language";
import type { WorldOptions } from "@/sandbox/control/schema";
import { startTestServer, type TestServer } from "@/test/support/server";
import { ChatPage } from "./chat-page";
import { createTestWorld, type World } from "./world";

export { expect } from "@playwright/test";

/** Long enough to build the app, which the first start in a checkout must do. */
const SERVER_START_TIMEOUT_MS = 600_000;

type Fixtures = {
  chat: ChatPage;
  /** Makes a world for this test alone, and opens the first screen in it. */
  start(options?: WorldOptions): Promise<World>;
  /** Another tab of the same visitor. */
  openTab(): Promise<ChatPage>;
};

function wordsFor(locale = "en"): Catalog {
  const file = packagePath(`components/i18n/messages/${languageOf(locale)}.json`);
  return JSON.parse(readFileSync(file, "utf8"));
}

export const test = base.extend<Fixtures, { server: TestServer }>({
  server: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads what a fixture needs from here
    async ({}, provide) => {
      const server = await startTestServer();
      await provide(server);
      await server.stop();
    },
    { scope: "worker", timeout: SERVER_START_TIMEOUT_MS },
  ],

  baseURL: ({ server }, provide) => provide(server.url),

  chat: async ({ page, context, locale }, provide) => {
    const crashes: string[] = [];
    context.on("weberror", (crash) => crashes.push(crash.error().message));
    await provide(new ChatPage(page, wordsFor(locale)));
    base.expect(crashes, "uncaught errors in the page").toEqual([]);
  },

  start: ({ chat, server }, provide, testInfo) =>
    provide(async (options = {}) => {
      const world = await createTestWorld(server.url, options);
      testInfo.annotations.push({ type: "world", description: world.id });
      await chat.goto(`/?world=${world.id}`);
      return world;
    }),

  openTab: ({ context, chat }, provide) =>
    provide(async () => new ChatPage(await context.newPage(), chat.words)),
});
