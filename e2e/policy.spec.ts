import { expect, test } from "holdfast/testing";
import { ExceptionsPage, PolicyPage } from "@/testing/pages/policy";
import { expectAccessible, expectBooked, expectNoSidewaysScroll } from "./support/checks";

const HOTEL = "hotel in San Francisco next Tuesday to Friday";

async function expectSoundInBothThemes(page) {
  await expectAccessible(page);
  await page.emulateMedia({ colorScheme: "dark", reducedMotion: "reduce" });
  await page.setViewportSize({ width: 360, height: 740 });
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
}

test("an exception is asked for, granted in another browser and booked, with no reload", async ({
  chat,
  start,
  signInAs,
}) => {
  const world = await start({ suppliers: ["sabre"] });
  const admin = new ExceptionsPage(await signInAs("admin", world, { name: "Ada" }));
  await admin.open();
  await chat.say(HOTEL);

  await chat.say("I want the $440 hotel, the client is there. My boss said it's fine");
  await expect(chat.reply).toContainText("$90 over the cap of $350");
  await chat.press(chat.button("Ask for an exception"));
  await chat.say("The client is staying there");

  await expect(admin.waiting).toContainText("The client is staying there");
  const label = await admin.waiting
    .getByRole("checkbox", { checked: true })
    .getAttribute("aria-label");
  const hotel = label.replace("Allow ", "");
  await expect(chat.page.getByRole("main")).not.toContainText(hotel);
  await expectSoundInBothThemes(admin.page);
  await admin.answer("Grant exception", "Just this once");

  await expect(admin.inForce).toContainText(hotel);
  await expect(chat.reply).toContainText("Just this once");
  await expect(chat.cards("hotel").first()).toContainText(hotel);
  await expect(chat.cards("hotel").filter({ hasText: "Allowed by exception" })).toHaveCount(1);
  await chat.choose("hotel");
  await chat.fillInSampleTravelers();
  const dueNow = await chat.dueNowMinor();
  await chat.confirm();
  await expectBooked(chat, world, dueNow);
  await expect(chat.trip("confirmed")).toContainText(hotel);
});

test("a lowered cap is previewed, stops an open quote and changes the next search", async ({
  chat,
  start,
  signInAs,
}) => {
  const world = await start({ suppliers: ["sabre"] });
  const admin = new PolicyPage(await signInAs("admin", world, { name: "Ada" }));
  await chat.reachReview(`4 star ${HOTEL}`, ["hotel"]);

  await admin.importFile(
    "acme.yaml",
    Buffer.from("\ufeffhotels:\r\n  maxNighly: $120\r\n", "utf16le"),
  );
  await expect(admin.page.getByRole("main").getByRole("alert")).toContainText(
    'Did you mean "maxNightly"',
  );
  await admin.field("Nightly cap").fill("1.200");
  await expect(admin.field("Nightly cap")).toHaveAccessibleDescription(/could be 1200 or 1.2/);
  await admin.field("Nightly cap").fill("$120");
  await expect(admin.preview).toContainText("This would stop 1 of 1 open quote");
  await expect(admin.preview).toContainText(/San Francisco.*Nightly cap withholds \d+ more/);
  await expect(chat.confirmButton).toBeVisible();
  await expectSoundInBothThemes(admin.page);
  await admin.save();

  await expect(admin.history).toContainText(/Ada.*Nightly cap: \$350 becomes \$120/);
  await expect(chat.reply).toContainText("I have withdrawn your quote");
  await expect(chat.confirmButton).toBeHidden();
  await chat.say("start over, a hotel in Chicago next Tuesday for 2 nights");
  await expect(chat.list("hotel")).toContainText("over the cap of $120 a night");
  const { options } = await chat.view();
  expect(Math.max(...options.map(({ nightly }) => nightly.minor))).toBeLessThanOrEqual(12_000);
  await expect(world).toHoldNothing();
});
