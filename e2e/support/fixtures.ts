import { test as base, Visitor, type World, type WorldOptions } from "holdfast/testing";
import { WORK_TRIP } from "./checks";

type Reviewing = { world: World; dueNowMinor: number };

/** For a journey that is about what follows Confirm: the steps before it are taken by the API. */
export const test = base.extend<{ startReviewing(options?: WorldOptions): Promise<Reviewing> }>({
  startReviewing: ({ chat, context, locale, newWorld, server, timezoneId }, provide) =>
    provide(async (options) => {
      const world = await newWorld({ suppliers: ["sabre"], ...options });
      const visitor = new Visitor(server.url);
      const conversation = await visitor.converse({ world, locale, timeZone: timezoneId });
      const shown = await conversation.say(WORK_TRIP);
      const optionIds = shown.wanted.flatMap(
        (kind) => shown.options.find((option) => option.kind === kind)?.id ?? [],
      );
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
