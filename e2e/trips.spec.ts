import { readFile } from "node:fs/promises";
import { expect, test } from "holdfast/testing";
import { TripsPage } from "@/testing/pages/trips";
import { expectAccessibleInBothThemes, expectNoSidewaysScroll } from "./support/checks";

const TITLE = "Chicago to San Francisco";
const sum = (amounts: number[]) => amounts.reduce((total, amount) => total + amount, 0);

async function expectFinished(page) {
  await expectAccessibleInBothThemes(page);
  await expectNoSidewaysScroll(page);
}

test.use({ viewport: { width: 360, height: 740 }, reducedMotion: "reduce" });

test("my trips has the suppliers' references, a receipt, a calendar file and the mail", async ({
  page,
  chat,
  startBooked,
}) => {
  const { world, view } = await startBooked({ suppliers: ["sabre"], hotelRates: "flexible" });
  const { orders } = await world.ledger();
  const trips = new TripsPage(page);

  await chat.say("am I actually booked?");
  await expect(chat.reply).toContainText("That is what Sabre shows right now");
  await chat.reply.getByRole("link", { name: "My trips" }).click();
  for (const { locator, ticketNumbers = [] } of orders) {
    for (const code of [locator, ...ticketNumbers])
      await expect(trips.trip(TITLE)).toContainText(code);
  }
  await expectFinished(page);

  const download = page.waitForEvent("download");
  await trips.trip(TITLE).getByRole("link", { name: "Add to calendar" }).click();
  const calendar = await readFile(await (await download).path(), "utf8");
  expect(calendar.match(/^BEGIN:VEVENT/gm)).toHaveLength(3);

  await trips.trip(TITLE).getByRole("link", { name: "Receipt" }).click();
  await expect(page.getByRole("article", { name: TITLE })).toContainText("Paid in all");
  const totalMinor = sum(orders.map(({ total }) => total.minor));
  expect(sum(await trips.amountsMinor(/^(Base price|Taxes|Fees)/))).toBe(totalMinor);
  // The first options happen to make a package, so its saving is taken off.
  const savingMinor = sum(view.trip.items.map(({ discount }) => discount?.minor ?? 0));
  expect(savingMinor).toBeGreaterThan(0);
  expect(sum(await trips.amountsMinor("Package discount"))).toBe(-savingMinor);
  expect(await trips.amountsMinor(/^Total$/)).toEqual([totalMinor - savingMinor]);
  expect(await trips.amountsMinor("Paid in all")).toEqual([await world.capturedMinor()]);
  await expectFinished(page);
  await page.emulateMedia({ media: "print" });
  await expect(page.getByRole("button")).toHaveCount(0);
  await page.emulateMedia({ media: "screen" });

  await trips.goto();
  await trips.trip(TITLE).getByRole("button", { name: "Cancel" }).click();
  const review = page.getByRole("region", { name: "Review the cancellation" });
  await chat.press(review.getByRole("button", { name: /^Confirm/ }));
  await expect(world).toHoldNothing();
  await trips.goto();
  await expect(trips.trip(TITLE, "Past and cancelled")).toContainText("Cancelled");

  await trips.goto("inbox");
  await expect(trips.mail(`Your cancellation: ${TITLE}`)).toContainText("trip.ics");
  await expect(trips.mail(`Your trip is confirmed: ${TITLE}`)).toBeVisible();
  await expectFinished(page);
});

test("with the browser closed, a seat is held before the traveler hears of a cancellation", async ({
  page,
  context,
  openTab,
  startBooked,
}) => {
  const { world, view } = await startBooked({ suppliers: ["sabre"], hotelRates: "flexible" });
  await page.close();

  await world.raise({ type: "flight_cancelled", locator: view.trip.items[0].locator });
  const held = (await world.ledger()).orders.filter(({ state }) => state === "held");
  const { messages } = await (await context.request.get(`/api/v1/conversations/${view.id}`)).json();
  expect(held).toHaveLength(1);
  expect(messages).toHaveLength(view.messages.length + 1);
  expect(Date.parse(held[0].history[0].at)).toBeLessThan(Date.parse(messages.at(-1).at));
  await expect(world).toHaveCharged(view.trip.charged.minor);

  const later = await openTab();
  const trips = new TripsPage(later.page);
  await trips.goto("inbox");
  const mail = trips.mail(`Your flight is disrupted: ${TITLE}`);
  await expect(mail).toContainText("I am holding a seat for you");
  await mail.getByRole("link", { name: /^\/c\// }).click();
  await expect(later.button("Refund the flight instead")).toBeVisible();
  await expectFinished(later.page);

  const review = later.page.getByRole("region", { name: "Review the change" });
  await later.press(review.getByRole("button", { name: /^Confirm/ }));
  await expect(world).toHaveStates([
    ...["flight ticketed", "flight voided", "hotel confirmed"],
    ...["payment captured", "payment captured"],
  ]);
  await trips.goto();
  await expect(trips.trip(TITLE)).toContainText(held[0].locator);
  await expect(trips.trip(TITLE)).not.toContainText("Disrupted");
});
