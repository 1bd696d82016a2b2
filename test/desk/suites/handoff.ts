import { describe, expect, test } from "vitest";
import { agentIn, chatIn, reviewed } from "../agents";

const FLIGHT = "Chicago to San Francisco next Tuesday";
const HANDOFF = { label: "Talk to a person", send: { action: { type: "handoff" } } };

const causesOf = async (chat) =>
  (await reviewed.app().db.case.findMany({ where: { conversationId: chat.id } })).map(
    ({ cause }) => cause,
  );

describe("a handoff", () => {
  test("comes at once on request, on frustration and for a group, and records why", async () => {
    const { converse } = await chatIn();
    for (const [said, cause, reply] of [
      ["can I speak to a manager?", "requested", /I opened case HF-/],
      ["this is useless", "frustration", /^I'm sorry.*I opened case/],
      ["no me entiendes, eres un inútil", "frustration", /^Siento.*Abrí el caso/],
      ["我都說了三遍了", "frustration", /^很抱歉.*案件/],
      [`${FLIGHT} for 12 people`, "large_group", /up to 9 people/],
    ]) {
      const chat = await converse();
      const view = await chat.say(said);
      expect([view.stage, await causesOf(chat)], said).toEqual(["with_agent", [cause]]);
      expect(view.reply).toMatch(reply);
    }
  });

  test("does not come for a dislike, or for a question about the assistant", async () => {
    const { chat } = await chatIn();
    expect((await chat.say("are you a real person?")).handoff).toBeNull();
    const view = await chat.say(`${FLIGHT}, I hate red-eyes`);
    expect([view.stage, view.handoff]).toEqual(["choosing", null]);
  });

  test("is offered, and not forced, after three turns that get nowhere", async () => {
    const { chat } = await chatIn();
    await chat.say("I need a flight");
    await chat.say("blorp");
    expect((await chat.say("the usual place")).suggestions).not.toContainEqual(HANDOFF);
    const offered = await chat.say("you know the one");
    expect([offered.stage, offered.suggestions[0]]).toEqual(["asking", HANDOFF]);

    expect((await chat.say("yes")).stage).toBe("with_agent");
    expect(await causesOf(chat)).toEqual(["no_progress"]);
  });

  test("is offered for a trip that hinges on a visa, whose rules are not guessed", async () => {
    const { chat } = await chatIn();
    const view = await chat.say("Fly from Chicago to Delhi on May 3. I don't have a visa yet");
    expect(view.reply).toContain("I won't guess");
    expect([view.stage, view.suggestions[0]]).toEqual(["choosing", HANDOFF]);
    await chat.act({ type: "handoff" });
    expect(await causesOf(chat)).toEqual(["visa"]);
  });

  test("tells who is there and the place in the queue, and the assistant goes on", async () => {
    const { world, chat, converse } = await chatIn();
    expect((await chat.say("agent")).reply).toMatch(/No agent is at the desk.*first in the queue/);

    const maya = await agentIn(world);
    await maya.setPresent(true);
    await world.advanceClock(60);
    const second = await converse();
    expect((await second.say("agent")).reply).toMatch(/An agent is at the desk.*1 traveler ahead/);
    expect((await second.say("agent!!")).reply).toMatch(/is still open.*1 traveler ahead/);
    const meanwhile = await second.say(FLIGHT);
    expect(meanwhile).toMatchObject({ stage: "with_agent", tripStage: "choosing" });

    expect((await chat.act({ type: "end_handoff" })).stage).toBe("asking");
    const stale = { seenAt: new Date(Date.now() - 3 * 60_000) };
    await world.scope.db.deskPresence.updateMany({
      where: { organizationId: world.id },
      data: stale,
    });
    expect((await second.view()).handoff).toMatchObject({ place: 1, isAgentPresent: false });
  });
});
