import { readFileSync } from "node:fs";
import { expect, test } from "holdfast/testing";
import { AccountPage } from "@/testing/pages/account";
import { expectAccessibleInBothThemes } from "./support/checks";

test("a guest signs up, keeps their trip, and the chat uses their profile", async ({
  page,
  chat,
  startBooked,
}) => {
  const { world, view } = await startBooked({
    request: "Boston to Denver on May 12",
    suppliers: ["sabre"],
  });
  const account = new AccountPage(page);
  const zoe = { email: `${world.id}@example.com`, password: "correct horse" };

  await account.chooseFromMenu("Sign in");
  await account.signIn(zoe);
  await expect(page.getByRole("main").getByRole("alert")).toHaveText(/or the password is wrong/);
  await expectAccessibleInBothThemes(page);
  await account.signUp({ name: "Zoë", ...zoe });
  await expect(chat.trip("confirmed")).toBeVisible();

  await account.chooseFromMenu("Account and profile");
  const you = account.section("You");
  await page.getByLabel("Home airport").fill("Xyzzyq");
  await page.getByLabel("Seat request").selectOption("Aisle seat");
  await you.getByLabel("Given name").fill("Zoë");
  await you.getByLabel("Family name").fill("García");
  await you.getByLabel("Date of birth").fill("1988-04-12");
  await you.getByLabel("Gender").selectOption("Female");
  await you.getByLabel("Phone").fill("(312) 555-0142");
  await page.getByRole("button", { name: "Add a number" }).click();
  await page.getByRole("textbox", { name: "Frequent flyer number" }).fill("zz 123456");
  await account.saveProfile();
  await expect(page.getByLabel("Home airport")).toBeFocused();
  await page.getByLabel("Home airport").fill("seattle");
  await account.saveProfile();
  await expect(account.section("Frequent flyer numbers")).toContainText("Any airline ••••3456");
  await expectAccessibleInBothThemes(page);

  await chat.goto(`/?world=${world.id}`);
  await chat.say("Chicago next Tuesday");
  await expect(chat.reply).toContainText("Seattle (SEA), your home airport");
  await chat.reply.getByRole("button", { name: "Why did it say that?" }).click();
  await expect(page.getByRole("dialog")).toContainText(
    /SEA → CHI.*Taken from the profile: home airport/,
  );
  await page.keyboard.press("Escape");
  await chat.choose("flight");
  await expect(chat.travelerForm.getByLabel("Family name")).toHaveValue("García");
  await chat.press(chat.button("Review trip"));
  await expect(chat.reply).toContainText(/an aisle seat and .* ••••3456 for Zoë García/);

  await account.chooseFromMenu("Sign out");
  await page.waitForURL("/");
  expect((await page.request.get(`/api/v1/conversations/${view.id}`)).status()).toBe(404);
});

test("an admin finds a trail by its locator, asks why, exports it and reads the figures", async ({
  page,
  startBooked,
}) => {
  const { view } = await startBooked({ suppliers: ["sabre"] });
  const locator = view.trip.items[0].locator;

  await new AccountPage(page).chooseFromMenu("Admin");
  await page.getByRole("link", { name: "Audit" }).click();
  const search = page.getByRole("searchbox", { name: "Locator or traveler" });
  await search.fill("nobody");
  await search.press("Enter");
  await expect(page.getByText("No conversation matches")).toBeVisible();
  await search.fill(locator.toLowerCase());
  await search.press("Enter");
  const found = page.getByRole("link", { name: locator });
  await expect(found).toContainText("Alex Sample");
  await expectAccessibleInBothThemes(page);

  const downloading = page.waitForEvent("download");
  await page.getByRole("button", { name: "Events as CSV" }).click();
  expect(readFileSync(await (await downloading).path(), "utf8")).toContain(locator);

  await found.click();
  await expect(page.getByRole("heading", { name: "The traveler pressed Confirm" })).toBeVisible();
  await page.getByRole("button", { name: "Why did it say that?" }).nth(1).click();
  await expect(page.getByRole("dialog")).toContainText(
    /CHI → SFO.*withheld for: .*the nightly cap.*Fixed sentences.*Sabre hotel search/,
  );
  await expectAccessibleInBothThemes(page);
  await page.keyboard.press("Escape");

  await page.getByRole("link", { name: "Operations" }).click();
  await expect(page.getByRole("row", { name: "Booked 1 (100%)" })).toBeVisible();
  await expect(page.getByText(/^Sandbox figures/)).toBeVisible();
  await expectAccessibleInBothThemes(page);
});

test("an invited colleague joins, forgets the password, and is asked to sign in when signed out", async ({
  page,
  context,
  startBooked,
}) => {
  const { world, view } = await startBooked({ suppliers: ["sabre"] });
  const account = new AccountPage(page);
  const kim = { email: `${world.id}@example.com`, password: "correct horse" };

  await account.chooseFromMenu("Admin");
  await page.getByRole("link", { name: "People" }).click();
  await page.getByLabel("Address to invite").fill(kim.email);
  await page.getByLabel("Invite as").selectOption("Traveler");
  await page.getByRole("button", { name: "Invite", exact: true }).click();
  const link = await page.getByLabel("Invitation link").inputValue();
  await expectAccessibleInBothThemes(page);
  await page.goto(link);
  await page.getByLabel("Name").fill("Kim");
  await page.getByLabel("Password").fill("soon forgotten");
  await page.getByRole("button", { name: "Accept the invitation" }).click();
  await page.waitForURL("/");

  const [profile, trips] = [await context.newPage(), await context.newPage()];
  await profile.goto("/account");
  await expect(profile.getByText(kim.email)).toBeVisible();
  await trips.goto("/trips");
  await expect(trips.getByRole("article")).toBeVisible();
  await trips.route("**/api/v1/trips", () => {});
  await page.request.post("/api/v1/account/sign-out");
  await new AccountPage(profile).saveProfile();
  await trips.getByRole("button", { name: /^Cancel/ }).click();
  for (const tab of [profile, trips]) {
    await expect(tab.getByRole("main").getByRole("alert")).toContainText("You are signed out");
    await tab.close();
  }

  await page.goto(`/reset-password?world=${world.id}`);
  await page.getByLabel("Email").fill(kim.email);
  await page.getByRole("button", { name: "Email me a link" }).click();
  await page.getByRole("button", { name: "Open the sandbox’s inbox" }).click();
  await page.getByRole("link", { name: /reset-password/ }).click();
  await page.getByLabel("New password").fill(kim.password);
  await page.getByRole("button", { name: "Change password" }).click();
  await expect(page.getByText("Your password is changed")).toBeVisible();

  // As from the link in a confirmation.
  await page.goto(`/c/${view.id}`);
  await page.getByRole("main").getByRole("link", { name: "Sign in" }).click();
  await expect(page.getByRole("button", { name: "Sign in" })).toBeEnabled();
  await account.signIn(kim);
  await page.waitForURL(`/c/${view.id}`);
  await expect(page.getByText(view.trip.items[0].locator).first()).toBeVisible();
});
