import { expect } from "holdfast/testing";
import {
  expectAccessibleInBothThemes,
  expectBooked,
  expectNoSidewaysScroll,
} from "./support/checks";
import { test } from "./support/fixtures";

test.use({ viewport: { width: 360, height: 740 } });

test("a family sits together with two bags, and pays the quote only once the hotel is had", async ({
  chat,
  start,
  page,
}) => {
  const world = await start({
    suppliers: ["duffel"],
    faults: [{ on: "hotel.book", do: "sold_out" }],
  });
  await chat.say(
    "Chicago to Denver on March 20 for 3 nights with a hotel, 2 adults and 2 children aged 6 and 9",
  );
  await chat.choose("flight", "hotel");
  await chat.say("four seats together with extra legroom");

  await chat.button("Seats and bags").first().click();
  const dialog = page.getByRole("dialog", { name: "Seats and bags" });
  const chosen = dialog.getByRole("grid").getByRole("button", { pressed: true });
  await expect(chosen).toHaveCount(4);
  await expectNoSidewaysScroll(page);
  await expectAccessibleInBothThemes(page);
  await chosen.first().focus();
  await page.keyboard.press("ArrowRight");
  await expect(chosen.nth(1)).toBeFocused();

  await dialog.getByRole("button", { name: "Bags", exact: true }).press("Enter");
  for (const place of [0, 1])
    await dialog
      .getByRole("button", { name: /^Add a bag/ })
      .nth(place)
      .press("Enter");
  await chat.press(dialog.getByRole("button", { name: "Save" }));
  await chat.fillInSampleTravelers();
  await expect(chat.review).toContainText("2 checked bags added");
  await chat.confirm();
  await expect(chat.trip("rolled_back")).toBeVisible();
  await expect(world).toHoldNothing();

  await chat.choose("hotel");
  const dueNowMinor = await chat.dueNowMinor();
  await chat.confirm();
  await expectBooked(chat, world, dueNowMinor);
  const { extras, statuses } = (await world.ledger()).orders.findLast(
    ({ kind }) => kind === "flight",
  );
  expect(extras.filter(({ type }) => type === "seat")).toHaveLength(4 * statuses.length);
  expect(extras.filter(({ type }) => type === "bag")).toHaveLength(2);
});
