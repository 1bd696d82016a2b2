import { expect } from "holdfast/testing";
import { ALL_BOOKED, expectBooked } from "./support/checks";
import { test } from "./support/fixtures";

test("a declined card books nothing, and another card then does", async ({
  chat,
  startReviewing,
  page,
}) => {
  const { world } = await startReviewing();
  await page.getByRole("radio", { name: "Declined" }).check();
  await chat.confirm();
  await expect(chat.trip("rolled_back")).toContainText("The card was declined");
  await expect(world).toHaveStates(["payment declined"]);

  const dueNowMinor = await chat.dueNowMinor();
  await chat.confirm();
  await expectBooked(chat, world, dueNowMinor);
});

test("3-D Secure holds nothing until the bank approves", async ({ chat, startReviewing, page }) => {
  const { world, dueNowMinor } = await startReviewing();
  await page.getByRole("radio", { name: "3-D Secure" }).check();
  await chat.confirm();
  const bank = page.getByRole("dialog", { name: "Sandbox bank" });
  await expect(bank).toBeVisible();
  expect((await world.ledger()).orders).toEqual([]);

  await bank.getByRole("button", { name: "Approve" }).click();
  await expectBooked(chat, world, dueNowMinor);
});

test("3-D Secure refused at the bank books nothing", async ({ chat, startReviewing, page }) => {
  const { world } = await startReviewing();
  await page.getByRole("radio", { name: "3-D Secure" }).check();
  await chat.confirm();
  await chat.button("Refuse").click();

  await expect(chat.trip("rolled_back")).toBeVisible();
  expect((await world.ledger()).orders).toEqual([]);
  await expect(world).toHaveCharged(0);
});

test("a double click and a second tab make one booking", async ({
  chat,
  startReviewing,
  openTab,
}) => {
  const { world, dueNowMinor } = await startReviewing();
  // This tab hears no news, so it still offers Confirm after the first has booked.
  const stale = await openTab();
  await stale.page.route("**/events?*", () => {});
  await stale.goto(chat.page.url());

  await chat.confirmButton.dblclick();
  await expectBooked(chat, world, dueNowMinor);
  await stale.confirm();

  await expectBooked(stale, world, dueNowMinor);
  await expect(stale.confirmButton).toBeHidden();
  await expect(world).toHaveStates(ALL_BOOKED);
});

test("an expired quote cannot be confirmed, and is renewed with a tap", async ({
  chat,
  startReviewing,
  page,
}) => {
  const { world } = await startReviewing();
  await world.advanceClock(20);
  await page.reload();
  await expect(chat.review).toContainText("This quote has expired");
  await expect(chat.confirmButton).toBeHidden();

  await chat.press(chat.button("Check the price again"));
  await expect(chat.confirmButton).toBeVisible();
  await expect(world).toHaveStates([]);
});

test("the traveler form points at each fault, and keeps what was typed", async ({
  chat,
  start,
}) => {
  await start();
  await chat.say("Chicago to Denver next Tuesday");
  await chat.choose("flight");
  const field = (name: string) => chat.travelerForm.getByLabel(name, { exact: true });
  await field("Given name").fill("Zoë");
  await field("Family name").fill("O’Neil-García");
  await field("Date of birth").fill("2026-01-01");
  await field("Gender").selectOption("Female");
  await field("Email").fill("zoe@");
  await field("Phone").fill("+1 (312) 555-0142");
  await chat.travelerForm.getByText("Title, seat, meal").click();
  await field("Seat request").selectOption("Aisle seat");
  await chat.press(chat.button("Review trip"));
  await expect(field("Email")).toBeFocused();
  await expect(field("Email")).toHaveAccessibleDescription(/Enter an email address/);

  // Only the server knows that a one-year-old cannot be the adult.
  await field("Email").fill("zoe@example.com");
  await chat.press(chat.button("Review trip"));
  await expect(chat.review).toBeHidden();
  await expect(field("Given name")).toHaveValue("Zoë");

  await field("Date of birth").fill("1988-04-02");
  await chat.press(chat.button("Review trip"));
  await expect(chat.review).toContainText("ZOE");
  await expect(chat.review).toContainText("Requests, not guaranteed: Aisle seat");
});

test("one name and a passport are taken, and a reload keeps all but the passport", async ({
  chat,
  page,
  start,
}) => {
  await start({ suppliers: ["duffel"], quirks: ["passports"] });
  await chat.say("Chicago to Toronto next Tuesday");
  await chat.choose("flight");
  const field = (name: string) => chat.travelerForm.getByLabel(name, { exact: true });
  await field("The ID shows only one name").check();
  await field("Name").fill("Suryani");
  await field("Date of birth").fill("1988-04-02");
  await field("Gender").selectOption("Female");
  await field("Passport number").fill("B7654321");
  await field("Email").fill("suryani@example.com");
  await field("Phone").fill("0491 570 156");

  await page.reload();
  await expect(field("Name")).toHaveValue("Suryani");
  await expect(field("Passport number")).toHaveValue("");

  await field("Passport number").fill("B7654321");
  await field("Issuing country").selectOption("Indonesia");
  await field("Expiry date").fill("2040-01-31");
  await chat.press(chat.button("Review trip"));
  await expect(field("Phone")).toBeFocused();
  await expect(field("Phone")).toHaveAccessibleDescription(/country code/);

  await field("Phone").fill("+61 491 570 156");
  await chat.press(chat.button("Review trip"));
  await expect(chat.review).toContainText("FNU SURYANI Born April 2, 1988");
});

test("the Enter that picks a Chinese word in Safari sends nothing", async ({ page, start }) => {
  await start();
  const box = page.getByRole("textbox", { name: "Message" });
  await box.fill("北京");

  await box.dispatchEvent("keydown", { key: "Enter", keyCode: 229, bubbles: true });

  await expect(box).toHaveValue("北京");
});
