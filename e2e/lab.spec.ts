import { expect, test } from "holdfast/testing";
import { SCENARIOS } from "@/lab/scenarios/catalog";
import { LabPage } from "@/testing/pages/lab";
import { expectAccessibleInBothThemes, expectNoSidewaysScroll, WORK_TRIP } from "./support/checks";

test("a presenter steps, strays from the script, resets and shares", async ({
  page,
  chat,
  context,
}) => {
  const lab = new LabPage(page);
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await lab.open("/lab/out-of-policy?step=0");
  const firstWorld = await lab.worldId();
  await expect(lab.node("Policy gate")).toContainText("not run");

  await lab.press("Step");
  await expect(page.getByText("1 of 3 played")).toBeVisible();
  await expect(lab.node("Policy gate")).toContainText("blocked");
  await lab.press("Step");
  await expect(chat.said("my boss said")).toBeVisible();
  await expect(chat.cards("flight")).toHaveCount(0);

  await lab.press("Reset");
  await expect(page.getByText("0 of 3 played")).toBeVisible();
  await expect(chat.said("Business class")).toHaveCount(0);
  expect(await lab.worldId()).not.toBe(firstWorld);
  await lab.press("Play");
  await expect(page.getByText("3 of 3 played")).toBeVisible();
  const [secondWorld, reply] = [await lab.worldId(), await chat.reply.innerText()];

  await lab.button("Share").click();
  await expect(lab.button("Link copied")).toBeVisible();
  await lab.open(await page.evaluate(() => navigator.clipboard.readText()));
  await expect(chat.reply).toHaveText(reply, { useInnerText: true });
  expect([firstWorld, secondWorld]).not.toContain(await lab.worldId());

  await lab.open("/lab/hold-rejected?step=1");
  await chat.say("start over");
  await lab.press("Step");
  await expect(lab.narration).toContainText("There is no option to choose.");
});

test.describe("with motion", () => {
  test.use({ contextOptions: { reducedMotion: "no-preference" } });

  test("Pause lets the step under way finish, and starts no other", async ({ page, chat }) => {
    const lab = new LabPage(page);
    await page.clock.install();
    await lab.open("/lab/invented-hotel?step=0");
    // The player's pauses now last until the test ends them.
    await page.clock.pauseAt(Date.now() + 60_000);
    await lab.button("Play").click();
    await page.clock.runFor(1);
    await lab.button("Pause").click();
    await page.clock.resume();
    await lab.settled();

    await page.clock.fastForward(60_000);
    await expect(page.getByText("1 of 2 played")).toBeVisible();
    await expect(chat.said("I'm sure")).toHaveCount(0);
  });
});

test("in free play the panel arms faults, moves the clock and loses a room", async ({
  page,
  chat,
}) => {
  const lab = new LabPage(page);
  await lab.open("/lab/free");
  await lab.press("Cancel the flight");
  await expect(lab.panel).toContainText("Book a flight first.");

  await lab.arm({ Call: "Card capture", "What goes wrong": "Declined" });
  await expect(lab.panel.getByLabel("Supplier").getByRole("option")).toHaveText(["Any", "Stripe"]);
  await lab.arm({ Call: "Room booking", "What goes wrong": "Left pending" });
  await expect(lab.armedFaults).toHaveText([
    "Card capture: declined",
    "Room booking: left pending",
  ]);
  await lab.press("Disarm Card capture: declined");
  await expect(lab.armedFaults).toHaveText(["Room booking: left pending"]);

  await chat.press(lab.button(WORK_TRIP));
  await chat.choose("flight", "hotel");
  await chat.fillInSampleTravelers();
  await chat.press(chat.confirmButton);
  await expect(lab.node("Read back")).toContainText("Hotel: requested, not confirmed");
  await expect(lab.panel).toContainText("No fault is armed.");
  await expectAccessibleInBothThemes(page);

  await lab.press("+1 hour");
  await expect(lab.panel.getByRole("time")).toContainText(/Mar 10, 10:0\d AM/);
  await expect(chat.trip("confirmed")).toBeVisible();

  await lab.press("Lose the room");
  await expect(lab.records.filter({ hasText: "Hotel" })).toContainText("cancelled");
  const { orders } = await lab.ledger();
  expect(orders.find(({ kind }) => kind === "hotel")?.statuses).toEqual(["HX"]);

  await page.setViewportSize({ width: 360, height: 740 });
  await expectNoSidewaysScroll(page);
});

test("side by side, a lost reply strands the script's traveler and not the engine's", async ({
  page,
}) => {
  await page.goto("/lab");
  for (const { id, title } of SCENARIOS) {
    const link = page.getByRole("link", { name: title, exact: true });
    await expect(link).toHaveAttribute("href", `/lab/${id}`);
  }
  await expectAccessibleInBothThemes(page);
  await page.getByRole("link", { name: "Side by side: Lost reply" }).click();

  const [engine, baseline] = [/engine/, /a script, not a model/];
  const part = (agent: RegExp, name: string) =>
    page.getByRole("article", { name: agent }).getByRole("region", { name });
  await expect(part(engine, "The judge's verdict")).toContainText("Booked");
  await expect(part(engine, "What it told the traveler")).toContainText("Your trip is confirmed");
  await expect(part(baseline, "The judge's verdict")).toContainText("Stranded");
  await expect(part(baseline, "What the suppliers hold")).toContainText(/Hotel \w{6}.*confirmed/);
  await expect(part(baseline, "How it behaves")).toContainText("No model is involved");
  await expectAccessibleInBothThemes(page);

  await page.setViewportSize({ width: 360, height: 740 });
  await expectNoSidewaysScroll(page);
});
