import { expect } from "holdfast/testing";
import { DeskPage } from "@/testing/pages/desk";
import {
  expectAccessible,
  expectBooked,
  expectNoSidewaysScroll,
  HOTEL_FAILS_LAST,
} from "./support/checks";
import { test } from "./support/fixtures";

test("a frustrated traveler books with an agent, and is handed back", async ({
  chat,
  start,
  signInAs,
}) => {
  const world = await start({ suppliers: ["sabre"] });
  const desk = new DeskPage(await signInAs("agent", world, { name: "Maya" }));
  const bar = chat.page.getByRole("region", { name: "Your travel agent" });
  const fromAgent = chat.transcript.getByRole("article", { name: "Human agent" });
  await expect(desk.page.getByText("Nobody is waiting")).toBeVisible();

  await chat.say("Chicago to San Francisco next Tuesday");
  await chat.say("ugh, you're not listening to me");
  await expect(bar).toContainText("An agent is at the desk. You are first in the queue.");

  await desk.claim("Frustrated traveler");
  await expect(desk.region("Request")).toContainText("San Francisco");
  await desk.say("Hello, I have read it all. What is wrong with these?");
  await expect(fromAgent).toContainText(["Maya"]);
  await expect(bar).toContainText("You are chatting with Maya");
  await chat.say("I have to fly on Wednesday");
  await expect(desk.transcript).toContainText("I have to fly on Wednesday");

  await desk.proposeFirst("make it Wednesday", "This one fits.");
  await expect(fromAgent.last()).toContainText("This one fits.");
  await expect(chat.cards("flight")).toHaveCount(1);
  await expectAccessible(desk.page);
  await expectAccessible(chat.page);

  await chat.choose("flight");
  await chat.fillInSampleTravelers();
  const dueNowMinor = await chat.dueNowMinor();
  await expect(world).toHoldNothing();
  await chat.confirm();
  await expectBooked(chat, world, dueNowMinor);
  await expect(desk.transcript).toContainText("Your trip is confirmed.");

  await desk.button("Hand back").click();
  await expect(bar).toBeHidden();
  await chat.say("am I booked?");
  await expect(chat.reply).toContainText((await world.ledger()).orders[0].locator);
});

test("a failed void is settled from the desk, on a phone", async ({
  chat,
  startReviewing,
  signInAs,
}) => {
  const voidFails = { on: "flight.void", do: "http_500", times: 999 };
  const { world } = await startReviewing({
    ...HOTEL_FAILS_LAST,
    faults: [...HOTEL_FAILS_LAST.faults, voidFails],
  });
  await chat.confirm();
  await world.advanceClock(61);
  await expect(chat.trip("needs_agent")).toBeVisible();

  const desk = new DeskPage(await signInAs("agent", world, { name: "Sam" }));
  await desk.page.setViewportSize({ width: 360, height: 740 });
  await desk.page.emulateMedia({ colorScheme: "dark" });
  await expect(desk.waiting("Order left live")).toContainText(/Void window closes in .* at risk/);
  await expectAccessible(desk.page);
  await desk.claim("Order left live");
  await desk.button("Retry the void").click();
  await expect(desk.region("Booking")).toContainText("Sabre gave no clear answer to the void");
  await expectAccessible(desk.page);
  await expectNoSidewaysScroll(desk.page);

  await world.faults([]);
  await desk.button("Retry the void").click();
  await expect(desk.region("Booking")).toContainText("Wholly undone");
  await expect(world).toHoldNothing();
  await expect(world).toHaveCharged(0);
  await expect(chat.reply).toContainText(/Sam has worked on your booking.*was voided/);
  await expect(chat.trip("rolled_back")).toBeVisible();

  await desk.resolve("Sabre was down");
  await expect(desk.status).toContainText("Resolved");
  await expect(chat.transcript).toContainText("Sam closed case");
});
