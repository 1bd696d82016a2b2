import { createInterface } from "node:readline";
import { Readable } from "node:stream";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import * as views from "@/lib/conversation/view/load-view";
import { PASSWORD, post, signUp } from "../../accounts/people";
import { agentIn, chatIn, reviewed } from "../agents";

const PATIENTLY = { timeout: 60_000 };

async function listenTo(chat) {
  const hangUp = new AbortController();
  onTestFinished(() => hangUp.abort());
  const { body } = await chat.visitor.request(`${chat.path}/events`, { signal: hangUp.signal });
  const heard = { view: undefined, text: "", isEnded: false };
  createInterface({ input: Readable.from(body) })
    .on("line", (line) => {
      heard.text += line;
      if (line.includes('"revision"')) heard.view = JSON.parse(line.slice("data: ".length));
    })
    .on("error", () => {})
    .on("close", () => Object.assign(heard, { isEnded: true }));
  await expect.poll(() => heard.view, PATIENTLY).toBeDefined();
  return heard;
}

describe("an open page", () => {
  test("hears of its place and of a lost signal, and is not loaded again while it waits", async () => {
    const { world, converse } = await chatIn();
    const chats = [await converse(), await converse(), await converse()];
    for (const chat of chats) await chat.act({ type: "handoff" });
    const [first, second, third] = chats;
    const heard = await listenTo(third);
    const maya = await agentIn(world);
    await maya.claim(first);
    await expect.poll(() => heard.view.handoff.place, PATIENTLY).toBe(2);

    const loadView = vi.spyOn(views, "loadView");
    onTestFinished(() => loadView.mockRestore());
    const loads = () => loadView.mock.calls.filter(([, id]) => id === third.id).length;
    await maya.claim(second);
    await maya.setPresent(false);
    await expect
      .poll(() => heard.view.handoff, PATIENTLY)
      .toMatchObject({ place: 1, isAgentPresent: false });
    expect(loads()).toBe(0);

    const where = { conversationId: third.id };
    await reviewed.app().db.case.updateMany({ where, data: { ownerId: "kim", ownerName: "Kim" } });
    await expect.poll(() => heard.view.handoff.agentName, PATIENTLY).toBe("Kim");
    expect(loads()).toBe(1);
  });

  test("hears no more once its session has ended", async () => {
    const { world, chat } = await chatIn();
    const { email } = await signUp(chat.visitor, world);
    const thief = reviewed.app().visitor();
    await post(thief, "sign-in", { email, password: PASSWORD });
    const heard = await listenTo({ visitor: thief, path: chat.path });

    const change = { currentPassword: PASSWORD, newPassword: "a new password" };
    await post(chat.visitor, "password", change);
    await chat.say("something private");
    await expect.poll(() => heard.isEnded, PATIENTLY).toBe(true);
    expect(heard.text).not.toContain("something private");
  });
});
