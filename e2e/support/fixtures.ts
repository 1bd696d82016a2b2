import {
  test as base,
  firstOptionIds,
  Visitor,
  type World,
  type WorldOptions,
} from "holdfast/testing";
import { WORK_TRIP } from "./checks";

type Reviewing = { world: World; dueNowMinor: number };

/** For a journey that is about what follows Confirm: the steps before it are taken by the API. */
export const test = base.extend<{
  startReviewing(options?: WorldOptions & { request?: string }): Promise<Reviewing>;
}>({
  startReviewing: ({ chat, context, locale, newWorld, server, timezoneId }, provide) =>
    provide(async ({ request = WORK_TRIP, ...options } = {}) => {
      const world = await newWorld({ suppliers: ["sabre"], ...options });
      const visitor = new Visitor(server.url);
      const conversation = await visitor.converse({ world, locale, timeZone: timezoneId });
      const optionIds = firstOptionIds(await conversation.say(request));
      const { sandbox } = await conversation.act({ type: "select", optionIds });
      await conversation.act({ type: "travelers", ...sandbox.sampleManifest });

      const cookies = [...visitor.cookies].map(([name, value]) => ({
        name,
        value,
        url: server.url,
      }));
      await context.addCookies(cookies);
      await chat.goto(`/c/${conversation.id}?world=${world.id}`);
      return { world, dueNowMinor: await chat.dueNowMinor() };
    }),
});
