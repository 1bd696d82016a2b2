import { readFileSync } from "node:fs";
import { expect, test } from "holdfast/testing";
import { expectAccessible } from "./support/checks";

test("a traveler downloads their data, and erases it once their trip is over", async ({
  page,
  startBooked,
}) => {
  const { world, view } = await startBooked({
    request: "Boston to Denver tomorrow",
    suppliers: ["sabre"],
  });
  const dialog = page.getByRole("dialog");
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.goto("/account");

  const downloading = page.waitForEvent("download");
  await page.getByRole("link", { name: "Download my data" }).click();
  const file = readFileSync(await (await downloading).path(), "utf8");
  expect(JSON.parse(file).conversations[0].trips[0].id).toBe(view.trip?.id);

  await page.getByRole("button", { name: "Erase my data" }).click();
  await expect(dialog).toContainText("This trip is not over yet");
  await page.keyboard.press("Escape");

  await world.advanceClock(4 * 24 * 60);
  await page.getByRole("button", { name: "Erase my data" }).click();
  await expect(dialog).toContainText("This cannot be undone");
  await expectAccessible(page);
  await dialog.getByRole("button", { name: "Erase for good" }).click();
  await expect(page.getByText("Your data has been erased.")).toBeFocused();

  await page.goto(`/c/${view.id}`);
  await expect(page.getByRole("main")).toContainText("Sign in to open this conversation");
});
