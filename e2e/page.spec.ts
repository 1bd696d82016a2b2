import { expect, test } from "holdfast/testing";

const SCRIPT_BUDGET_BYTES = 300_000;

test("the first screen says it is an AI in a sandbox, and shows the policy in force", async ({
  chat,
  start,
  page,
}) => {
  await start();
  await expect(page.getByText("You are chatting with an AI")).toBeVisible();
  await expect(page.getByRole("banner")).toContainText("Sandbox");
  await page.getByText(/Economy only · .* more/).click();
  const rules = page.getByRole("list", { name: "Rules in force" });
  await expect(rules).toContainText("$350");
  await page.getByRole("radio", { name: "Personal" }).check();
  await expect(rules).not.toContainText("$350");

  await chat.say("Chicago to Denver next Tuesday");
  expect((await chat.view()).policy.name).toBe("leisure");
});

test("the first screen's script is under 300 kB, compressed", async ({ start, page }) => {
  await start();
  const sizes = await page.evaluate(() =>
    (performance.getEntriesByType("resource") as PerformanceResourceTiming[])
      .filter(({ name }) => name.endsWith(".js"))
      .map(({ encodedBodySize }) => encodedBodySize),
  );
  const total = sizes.reduce((sum, size) => sum + size, 0);
  test.info().annotations.push({ type: "script bytes", description: String(total) });
  expect(total).toBeGreaterThan(0);
  expect(total).toBeLessThan(SCRIPT_BUDGET_BYTES);
});

test("a card number never leaves the browser, and markup stays text", async ({
  chat,
  start,
  page,
}) => {
  await start();
  const sending = page.waitForRequest("**/turns");
  await chat.say("<b>Pay</b> with 4242 4242 4242 4242");
  expect((await sending).postDataJSON()).toEqual({ text: "<b>Pay</b> with [card number removed]" });
  await expect(chat.said("<b>Pay</b> with [card number removed]")).toBeVisible();
});

test("a message sent during a turn waits for it, and a draft outlasts a reload", async ({
  chat,
  start,
  page,
}) => {
  await start({ latencyMs: 700 });
  await chat.send("Chicago to Denver next Tuesday");
  await chat.send("the first one");
  await expect(chat.travelerForm).toBeVisible();

  await chat.messageBox.fill("and a hotel near");
  await page.reload();
  await expect(chat.messageBox).toHaveValue("and a hotel near");
});

test("a conversation that is not this visitor's is a page with a way on", async ({
  chat,
  page,
}) => {
  await chat.goto("/c/not-a-conversation");
  await expect(
    page.getByRole("heading", { name: "Sign in to open this conversation" }),
  ).toBeVisible();
  await page.getByRole("link", { name: "Plan a new trip" }).click();
  await expect(chat.messageBox).toBeEditable();
});
