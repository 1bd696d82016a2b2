import { expect, test } from "holdfast/testing";
import {
  expectAccessibleInBothThemes,
  expectBooked,
  expectNoSidewaysScroll,
} from "./support/checks";

test.use({ viewport: { width: 360, height: 740 } });

test("the cheapest weekend of a month is found and booked", async ({ chat, start, page }) => {
  const world = await start();
  await chat.say("A personal trip from Chicago to Denver, the cheapest weekend in May");
  expect((await world.billedSearches()).length).toBeLessThanOrEqual(12);

  const calendar = page.getByRole("region", { name: "Fare calendar" });
  await expect(calendar).toContainText("Not yet verified");
  await calendar.getByText("Fare calendar").click();
  const days = calendar.getByRole("button");
  const lowest = calendar.getByRole("button", { name: /the lowest$/ });
  await expect(days).toHaveText(Array(4).fill(/\$\d+$/));
  await expect(lowest).toHaveAttribute("aria-pressed", "true");
  await expectAccessibleInBothThemes(page);
  await expectNoSidewaysScroll(page);

  // The weekend after, or else the one before, is tried by keyboard and then given up.
  const isLast = (await days.last().getAttribute("aria-pressed")) === "true";
  await lowest.press(isLast ? "ArrowUp" : "ArrowDown");
  const other = calendar.locator("button:focus");
  await expect(other).toHaveAttribute("aria-pressed", "false");
  const tried = await other.getAttribute("data-day");
  await page.keyboard.press("Enter");
  await expect(calendar.locator(`[data-day="${tried}"]`)).toHaveAttribute("aria-pressed", "true");
  await chat.turnFinished();
  if ((await lowest.getAttribute("aria-pressed")) === "false") await chat.press(lowest);

  const cheapest = chat
    .cards("flight")
    .filter({ hasText: /Cheapest/ })
    .first();
  await chat.press(cheapest.getByRole("button", { name: /^Select/ }));
  await chat.fillInSampleTravelers();
  const dueNowMinor = await chat.dueNowMinor();
  await chat.confirm();
  await expectBooked(chat, world, dueNowMinor);

  const { orders } = await world.ledger();
  const served = (await world.offers()).flatMap((it) => (it.kind === "flight" ? it : []));
  expect(new Set(served.map(({ departsAt }) => departsAt.slice(0, 10))).size).toBe(4);
  // The same flight may be bought for up to 3% more from a supplier that can undo it.
  const least = Math.min(...served.map(({ total }) => total.minor));
  expect(orders).toHaveLength(1);
  expect(orders[0].total.minor).toBeGreaterThanOrEqual(least);
  expect(orders[0].total.minor).toBeLessThanOrEqual(least * 1.03);
});
