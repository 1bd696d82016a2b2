import { expect, test } from "holdfast/testing";
import { PackagesPage } from "@/testing/pages/packages";
import {
  ALL_BOOKED,
  expectAccessible,
  expectAccessibleInBothThemes,
  expectBooked,
  expectNoSidewaysScroll,
} from "./support/checks";

const PHONE = { width: 360, height: 740 };

test("an admin sets the margin, and a traveler books a package at its one price", async ({
  chat,
  page,
  signInAs,
  start,
}) => {
  const world = await start({ suppliers: ["sabre"], hotelRates: "nonrefundable" });
  const admin = await signInAs("admin", world, { name: "Ada" });
  await admin.goto("/admin/pricing");
  const save = admin.getByRole("button", { name: "Save pricing" });
  await admin.getByLabel("Target margin").fill("1,5 %");
  await save.click();
  await expect(admin.getByLabel("Floor margin")).toBeFocused();
  await expect(admin.getByText("The floor cannot be above the target")).toBeVisible();
  await admin.getByLabel("Floor margin").fill("1");
  await admin.getByLabel("Insolvency protection").fill("Example Fund, Madrid");
  await save.click();
  await expect(admin.getByText("Version 1, saved by Ada")).toBeVisible();
  await expectAccessibleInBothThemes(admin);

  await chat.say("a personal trip: a package from Madrid to Rome, May 3 to May 7");
  const packages = new PackagesPage(page);
  await expect(packages.card("Best value")).toContainText("Save $");
  await expect(chat.list("flight").getByRole("heading").first()).toBeInViewport();
  await expectAccessibleInBothThemes(page);
  const bundle = (await chat.view()).bundles[0];

  await page.setViewportSize(PHONE);
  await expect(packages.list.getByRole("article")).toHaveCount(1);
  await expectNoSidewaysScroll(page);
  await chat.press(packages.chooseButton("Best value"));
  await chat.fillInSampleTravelers();
  await expect(chat.review).toContainText(/package within the meaning.*Example Fund, Madrid/);
  await chat.confirm();

  await expect(world).toHaveStates(ALL_BOOKED);
  await expectBooked(chat, world, bundle.dueNow.minor);
  await expect(world).toHaveBilledSearches(6);
  const { orders } = await world.ledger();
  expect(orders[0].total.minor + orders[1].total.minor).toBe(
    bundle.total.minor + bundle.saving.minor,
  );
});

test("six rooms are negotiated, and booked at the written quote", async ({ chat, page, start }) => {
  const world = await start({ suppliers: ["sabre"] });
  await chat.say("6 rooms in Chicago from May 3 to May 5");
  const [rate, beside] = (await chat.view()).options;
  await expect(chat.cards("hotel").first()).toContainText(
    /Group rate.*below this hotel's usual.*until Mar 12/,
  );
  await expect(chat.cards("hotel").nth(1)).toContainText(rate.name);
  expect(rate.total.minor).toBeLessThan(beside.total.minor);
  await expectAccessible(page);

  await chat.choose("hotel");
  await chat.fillInSampleTravelers();
  const dueNowMinor = await chat.dueNowMinor();
  await chat.confirm();

  await expect(chat.trip("confirmed")).toBeVisible();
  await expect(world).toHaveCharged(dueNowMinor);
  const { orders } = await world.ledger();
  expect(orders.map(({ state }) => state)).toEqual(Array(6).fill("confirmed"));
  expect(orders.reduce((sum, { total }) => sum + total.minor, 0)).toBe(rate.total.minor);
});
