import { expect, test } from "vitest";
import { chatsIn } from "./chats";

const open = chatsIn({ HOLDFAST_SEARCH_BUDGET: "3", SUPPLIER_SEARCH_COST_USD: "2.50" });

test("a conversation stops searching at its budget, says so, and has its spend on record", async () => {
  const { chat, billed } = await open();
  await chat.say("Boston to Miami on March 16");
  const view = await chat.say("make it March 17");

  expect(view.reply).toMatch(/used up its supplier searches/);
  expect(await billed()).toHaveLength(3);
  const calls = (await chat.audit()).events.filter(({ type }) => type === "supplier_call");
  expect(calls.reduce((sum, { data }) => sum + data.cost.minor, 0)).toBe(750);
});
