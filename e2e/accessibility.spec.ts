import type { Locator } from "@playwright/test";
import { expect, test } from "holdfast/testing";
import {
  expectAccessible,
  expectBooked,
  expectNoSidewaysScroll,
  HOTEL_FAILS_LAST,
  WORK_TRIP,
} from "./support/checks";

/** Fails if the control is far along the tab order, as it is when the focus has been lost. */
async function tabTo(control: Locator, mostPresses: number): Promise<void> {
  await expect(control).toBeVisible();
  const isFocused = () => control.evaluate((element) => element === document.activeElement);
  for (let presses = 0; presses < mostPresses && !(await isFocused()); presses++) {
    await control.page().keyboard.press("Tab");
  }
  expect(await isFocused()).toBe(true);
  await expect(control).toBeInViewport();
}

test.describe("on a phone, in the dark", () => {
  test.use({ viewport: { width: 360, height: 740 }, colorScheme: "dark" });

  test("a trip is booked by keyboard alone", async ({ chat, start, page }) => {
    const world = await start();
    const { keyboard } = page;
    async function enter(): Promise<void> {
      await keyboard.press("Enter");
      await chat.turnFinished();
      await expectNoSidewaysScroll(page);
    }
    await expectNoSidewaysScroll(page);
    await tabTo(chat.messageBox, 4);
    await keyboard.type(WORK_TRIP);
    await enter();
    await expectAccessible(page);
    await tabTo(chat.button("Go to the next step"), 2);
    await enter();

    for (const kind of ["flight", "hotel"] as const) {
      await tabTo(chat.cards(kind).first().getByRole("button", { name: "Select" }), 2);
      await enter();
    }
    const details = {
      "Given name": "Ada",
      "Family name": "Okafor",
      "Date of birth": "04021988",
      Gender: "F",
      Email: "ada@example.com",
      Phone: "3125550142",
    };
    for (const [label, keys] of Object.entries(details)) {
      await tabTo(chat.travelerForm.getByLabel(label, { exact: true }), 3);
      await keyboard.type(keys);
    }
    await enter();
    const dueNowMinor = await chat.dueNowMinor();
    await tabTo(chat.confirmButton, 6);
    await enter();
    await expectBooked(chat, world, dueNowMinor);

    const opener = chat.button("Your trip");
    await opener.press("Enter");
    await expect(page.getByRole("dialog", { name: "Your trip" })).toContainText("Trip total");
    await expectNoSidewaysScroll(page);
    await expectAccessible(page);
    await keyboard.press("Escape");
    await expect(opener).toBeFocused();
  });
});

// The phone journey above already checks the dark theme's busiest screens.
const SCHEMES = process.env.HOLDFAST_TEST_FULL
  ? (["light", "dark"] as const)
  : (["light"] as const);

for (const colorScheme of SCHEMES) {
  test(`axe finds no WCAG 2.2 AA fault on any step, in ${colorScheme}`, async ({
    chat,
    start,
    page,
  }) => {
    await page.emulateMedia({ colorScheme });
    await start(HOTEL_FAILS_LAST);
    await expectAccessible(page);
    await chat.say(WORK_TRIP);
    await chat.cards("hotel").first().getByRole("button", { name: "Details" }).click();
    await expectAccessible(page);
    await chat.choose("flight", "hotel");
    await chat.button("Review trip").click();
    await expectAccessible(page);
    await chat.fillInSampleTravelers();
    await expectAccessible(page);
    await chat.confirm();
    await page.getByRole("tab", { name: "Audit trail" }).click();
    await expect(page.getByText("Search spend")).toBeVisible();
    await expectAccessible(page);
  });
}
