import { type BrowserContext, test as base, type Page } from "@playwright/test";
import type { StaffRole } from "@/lib/accounts/staff";
import type { View } from "@/lib/conversation/view/schema";
import type { PageMessages } from "@/lib/platform/messages";
import { languageOf } from "@/lib/travel/language";
import { bookFirstOptions, WORK_TRIP } from "./book-trip";
import { attachEvidence } from "./evidence";
import { expect } from "./matchers";
import { ChatPage } from "./pages/chat";
import { startTestServer, type TestServer } from "./server";
import { type Start, Visitor } from "./visitor";
import { createWorld, type World, type WorldOptions } from "./world";

/** Long enough to build the app, which the first start in a checkout must do. */
const SERVER_START_TIMEOUT_MS = 600_000;

/** A Wednesday morning in Chicago, so "next Tuesday" is 16 March. */
const DEFAULT_WORLD: WorldOptions = { seed: 1, now: "2027-03-10T15:00:00Z" };

type Booking = WorldOptions & Pick<Start, "policy"> & { request?: string };

type Fixtures = {
  chat: ChatPage;
  /** Makes a world for this test alone. */
  newWorld(options?: WorldOptions): Promise<World>;
  /** Makes a world, and opens the first screen in it. */
  start(options?: WorldOptions): Promise<World>;
  /** Makes a world in which this visitor has a confirmed trip, and opens its chat. */
  startBooked(booking?: Booking): Promise<{ world: World; view: View }>;
  /** Another browser, signed in to the world's desk or admin pages, and open on them. */
  signInAs(role: StaffRole, world: World, options?: { name?: string }): Promise<Page>;
  /** Another tab of the same visitor. */
  openTab(): Promise<ChatPage>;
};

type WorkerFixtures = {
  /** The settings of this worker's server. Set them with `test.use`, at the top of a file. */
  settings: Record<string, string>;
  server: TestServer;
};

export const test = base.extend<Fixtures, WorkerFixtures>({
  trace: [{ mode: "retain-on-failure", screenshots: false }, { scope: "worker" }],

  settings: [{}, { scope: "worker", option: true }],

  server: [
    async ({ settings }, provide) => {
      const server = await startTestServer({ env: settings });
      await provide(server);
      await server.stop();
    },
    { scope: "worker", timeout: SERVER_START_TIMEOUT_MS },
  ],

  baseURL: ({ server }, provide) => provide(server.url),

  chat: async ({ page, context, locale, server }, provide) => {
    const crashes = crashesIn(context);
    await provide(new ChatPage(page, await wordsFor(server, locale)));
    expect(crashes, "uncaught errors in the page").toEqual([]);
  },

  newWorld: async ({ server, context }, provide, testInfo) => {
    const worlds: World[] = [];
    await provide(async (options) => {
      const world = await createWorld(server.url, { ...DEFAULT_WORLD, ...options });
      worlds.push(world);
      return world;
    });
    if (testInfo.status === testInfo.expectedStatus) return;
    await attachEvidence(testInfo, worlds, await visitorOf(context, server));
  },

  start: ({ chat, newWorld }, provide) =>
    provide(async (options) => {
      const world = await newWorld(options);
      await chat.goto(`/?world=${world.id}`);
      return world;
    }),

  startBooked: ({ chat, context, locale, newWorld, server, timezoneId }, provide) =>
    provide(async ({ request = WORK_TRIP, policy, ...options } = {}) => {
      const world = await newWorld(options);
      const visitor = await visitorOf(context, server);
      const conversation = await visitor.converse({ world, policy, locale, timeZone: timezoneId });
      const cookies = [...visitor.cookies].map(([name, value]) => ({ name, value }));
      await context.addCookies(cookies.map((cookie) => ({ ...cookie, url: server.url })));
      const view = await bookFirstOptions(conversation, request);
      await chat.goto(`/c/${view.id}?world=${world.id}`);
      return { world, view };
    }),

  signInAs: async ({ browser }, provide) => {
    const opened: { context: BrowserContext; crashes: string[] }[] = [];
    await provide(async (role, world, { name } = {}) => {
      const context = await browser.newContext();
      opened.push({ context, crashes: crashesIn(context) });
      const door = `/api/v1/sandbox/worlds/${world.id}/staff`;
      await expect(await context.request.post(door, { data: { role, name } })).toBeOK();
      const page = await context.newPage();
      await page.goto(role === "agent" ? "/desk" : "/admin");
      return page;
    });
    for (const { context } of opened) await context.close();
    const crashes = opened.flatMap((one) => one.crashes);
    expect(crashes, "uncaught errors in a staff page").toEqual([]);
  },

  openTab: ({ context, chat }, provide) =>
    provide(async () => new ChatPage(await context.newPage(), chat.words)),
});

async function wordsFor(server: TestServer, locale = "en"): Promise<PageMessages> {
  const response = await fetch(`${server.url}/messages/${languageOf(locale)}`);
  return response.json();
}

function crashesIn(context: BrowserContext): string[] {
  const crashes: string[] = [];
  context.on("weberror", (crash) => crashes.push(crash.error().message));
  return crashes;
}

/** The same person as the browser, on the HTTP API. A closed browser is a stranger. */
async function visitorOf(context: BrowserContext, server: TestServer): Promise<Visitor> {
  const visitor = new Visitor(server.url);
  const cookies = await context.cookies().catch(() => []);
  for (const { name, value } of cookies) visitor.cookies.set(name, value);
  return visitor;
}
