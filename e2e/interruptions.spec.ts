import { expect, type World } from "holdfast/testing";
import { ALL_BOOKED, expectBooked, WORK_TRIP } from "./support/checks";
import { test } from "./support/fixtures";

// The hotel answers only when a test moves the clock, so the booking is surely under way till then.
const SLOW_HOTEL = { on: "hotel.book", do: "pending", minutes: 10 } as const;

/** A payment stays in the ledger, whereas its state may pass between two looks. */
const cardWasPresented = (world: World) =>
  expect.poll(async () => (await world.ledger()).payments).toHaveLength(1);

test("a reload in mid-booking, and a restart of the server, lose nothing", async ({
  chat,
  startReviewing,
  page,
  server,
}) => {
  const { world, dueNowMinor } = await startReviewing({
    writeLatencyMs: 300,
    faults: [SLOW_HOTEL],
  });
  await chat.confirmButton.click();
  await cardWasPresented(world);
  await page.reload();
  await expect(chat.trip("pending")).toBeVisible();
  await chat.turnFinished();
  const { messages } = await chat.view();

  await server.end("SIGKILL");
  await expect(page.getByRole("status")).toContainText("Reconnecting");
  await server.restart();
  await expect(page.getByRole("status")).toBeHidden();
  expect((await chat.view()).messages).toEqual(messages);

  await world.advanceClock(15);
  await expectBooked(chat, world, dueNowMinor);
  await expect(world).toHaveStates(ALL_BOOKED);
});

test("a booking finishes with its tab closed", async ({ chat, startReviewing, openTab }) => {
  const { world, dueNowMinor } = await startReviewing({ writeLatencyMs: 400 });
  const address = chat.page.url();
  await chat.confirmButton.click();
  await cardWasPresented(world);
  await chat.page.close();

  await expect(world).toHaveStates(ALL_BOOKED);
  const reopened = await openTab();
  await reopened.goto(address);
  await expectBooked(reopened, world, dueNowMinor);
});

test("a page that was offline when the booking ended catches up by itself", async ({
  chat,
  startReviewing,
  page,
  context,
}) => {
  const { world, dueNowMinor } = await startReviewing({ faults: [SLOW_HOTEL] });
  await chat.confirm();
  await context.setOffline(true);
  await expect(page.getByRole("status")).toContainText("You are offline");

  await world.advanceClock(15);
  await expect(world).toHaveStates(ALL_BOOKED);
  await expect(chat.trip("pending")).toBeVisible();

  await context.setOffline(false);
  await expectBooked(chat, world, dueNowMinor);
  await expect(page.getByRole("status")).toBeHidden();
});

test("a failed send keeps its text, and Retry stores it once", async ({ chat, start, page }) => {
  await start();
  const keys: (string | undefined)[] = [];
  await page.route("**/turns", (route) => {
    keys.push(route.request().headers()["idempotency-key"]);
    return keys.length === 1
      ? route.fulfill({ status: 500, body: "TypeError at line 1" })
      : route.continue();
  });
  await chat.say(WORK_TRIP);
  await expect(chat.alert).toContainText("didn’t go through");
  await expect(chat.alert).not.toContainText("TypeError");
  await expect(chat.messageBox).toHaveValue(WORK_TRIP);

  await chat.press(chat.button("Retry"));
  await expect(chat.cards("flight")).toHaveCount(3);
  await expect(chat.said(WORK_TRIP)).toHaveCount(1);
  await expect(chat.messageBox).toBeEmpty();
  expect(keys).toEqual([expect.any(String), keys[0]]);
});

test("a send whose reply is lost is shown as sent, once", async ({ chat, start, page }) => {
  await start();
  await page.route("**/turns", async (route) => {
    await route.fetch();
    await route.abort();
  });
  await chat.say(WORK_TRIP);

  await expect(chat.cards("flight")).toHaveCount(3);
  await expect(chat.said(WORK_TRIP)).toHaveCount(1);
  await expect(chat.alert).toBeHidden();
  await expect(chat.messageBox).toBeEmpty();
});

test("switching chats in mid-search mixes nothing up", async ({ chat, start, page }) => {
  await start({ latencyMs: 700 });
  const history = page.getByRole("navigation", { name: "Conversations" });
  await chat.say("A hotel in Denver next Tuesday for 2 nights");
  await history.getByRole("link", { name: "New trip" }).click();
  await expect(chat.transcript).toBeHidden();
  await chat.send("A hotel in Lisbon next Tuesday for 2 nights");
  await expect(history.getByRole("link", { name: "Lisbon" })).toBeVisible();

  await history.getByRole("link", { name: "Denver" }).click();
  await expect(chat.cards("hotel").first()).toContainText("Denver");
  await chat.say("the second one");
  const { options, selected } = await chat.view();
  expect(selected).toEqual([options[1]?.id]);
  await expect(chat.transcript).not.toContainText("Lisbon");

  await history.getByRole("link", { name: "Lisbon" }).click();
  await expect(chat.cards("hotel").first()).toContainText("Lisbon");
  await expect(chat.transcript).not.toContainText("the second one");
  expect((await chat.view()).selected).toEqual([]);
});
