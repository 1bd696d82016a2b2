import { expect, test } from "vitest";
import { chatsIn, TRIP } from "./chats";

const open = chatsIn();

test("questions about the assistant are answered, and leave the trip as it was", async () => {
  const { chat } = await open();
  const shown = await chat.say(TRIP);

  expect((await chat.say("are you a real person?")).reply).toContain("and not a person");
  expect((await chat.say("is my card safe with you?")).reply).toContain("test cards only");
  expect((await chat.say("am I protected if you go bust?")).reply).toMatch(/organiser.*no record/s);
  expect((await chat.say("cancel my account")).reply).toContain("on your account page");
  const view = await chat.say("delete my data");

  expect(view.reply).not.toMatch(/understand|follow/);
  expect(view.messages.at(-1).links).toEqual([{ label: "Your data", href: "/account" }]);
  expect([view.request, view.options, view.handoff]).toEqual([shown.request, shown.options, null]);
});

test("a trip or a call for a person in the same message is heard too", async () => {
  const { chat } = await open();
  const planned = await chat.say(`Are you a bot? ${TRIP}`);
  expect(planned.reply).toContain("and not a person");
  expect(planned.options.length).toBeGreaterThan(0);
  expect((await chat.say("are you a bot? get me a human")).stage).toBe("with_agent");
});
