import { expect, test } from "holdfast/testing";
import { expectAccessible } from "./support/checks";

const PASSCODE = "open sesame";

// One server of its own serves both journeys.
test.describe.configure({ mode: "default" });
test.use({
  settings: {
    HOLDFAST_LOG_LEVEL: "debug",
    HOLDFAST_SANDBOX_PASSCODE: PASSCODE,
    HOLDFAST_BRAND_NAME: "Faro & <Co>",
    HOLDFAST_BRAND_COLOR: "ffcc00",
    HOLDFAST_CURRENCY: "eur",
  },
});

test("an agency's own name, colour and currency, with nothing personal in its log", async ({
  chat,
  page,
  server,
  start,
}) => {
  const breaches: string[] = [];
  page.on("console", (line) => /Content Security/.test(line.text()) && breaches.push(line.text()));
  const world = await start({
    suppliers: ["sabre"],
    faults: [{ on: "hotel.book", do: "drop_reply" }],
  });
  await chat.say("my card is 4242 4242 4242 4242");
  const dueNowMinor = await chat.reachReview("Chicago to Denver next Tuesday, back Friday, hotel");
  await chat.confirm();

  await expect(page).toHaveTitle("Faro & <Co>");
  await expect(chat.transcript).toContainText("I'm Faro & <Co>, an AI");
  await expect(chat.trip("confirmed")).toContainText("€");
  await expect(world).toHaveCharged(dueNowMinor);
  await expectAccessible(page);
  expect(breaches).toEqual([]);

  const { id, manifest, trip } = await chat.view();
  const { stderr } = server.output();
  expect(stderr).toContain(`"conversationId":"${id}"`);
  const personal = [
    ...Object.values(manifest.contact),
    ...manifest.travelers.flatMap(({ familyName, bornOn }) => [familyName, bornOn]),
    ...trip.items.map(({ locator }) => locator),
  ];
  for (const secret of [...personal, "4242 4242", "Denver", PASSCODE]) {
    expect(stderr).not.toContain(secret);
  }
});

test("through a proxy the desk asks for the passcode, and no inline script runs", async ({
  page,
}) => {
  await page.setExtraHTTPHeaders({ "x-forwarded-for": "192.0.2.1" });
  await page.goto("/desk");
  await page.getByRole("button", { name: "Enter as an agent" }).click();
  await page.getByLabel("Passcode").fill("a guess");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("main").getByRole("alert")).toHaveText("That is not the passcode.");
  await expectAccessible(page);

  await page.getByLabel("Passcode").fill(PASSCODE);
  await page.keyboard.press("Enter");
  await page.getByRole("button", { name: "Enter as an agent" }).click();
  await expect(page.getByRole("navigation", { name: "Staff pages" })).toBeVisible();

  const inline = page.addScriptTag({ content: "document.title = 'taken'" });
  await expect(inline).rejects.toThrow(/Content Security Policy/);
});
