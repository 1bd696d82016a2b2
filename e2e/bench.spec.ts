import { expect, test } from "holdfast/testing";
import { expectAccessible, expectNoSidewaysScroll } from "./support/checks";

// A run is a process of its own, which may first have to be built.
const RUN = { timeout: 120_000 };

test("the benchmark's page refuses a bad plan, charts a finished run, and cancels another", async ({
  page,
}) => {
  test.slow();
  await page.goto("/lab/bench");
  const scenarios = page.getByLabel("Scenarios", { exact: true }).and(page.getByRole("textbox"));
  const run = page.getByRole("button", { name: "Run the benchmark" });
  const status = page.getByRole("region", { name: "Run" }).getByRole("status");
  await expect(page.getByText("Its figures say nothing of any model")).toBeVisible();

  await scenarios.fill("lots");
  await run.click();
  await expect(scenarios).toHaveAccessibleDescription(/whole number from 1 to 2000, not "lots"/);

  await scenarios.fill("2");
  await run.click();
  await expect(status).toContainText("Finished: 2 of 2 scenarios of seed 1", RUN);
  await page.reload();
  const figures = page.getByRole("table", { name: "All figures" });
  await expect(figures.getByRole("row", { name: /^Fabricated/ })).toHaveText("Fabricated00");
  await expect(page.getByRole("table", { name: /Endings: .*not a model/ })).toBeVisible();

  await expectAccessible(page);
  await page.emulateMedia({ colorScheme: "dark" });
  await page.setViewportSize({ width: 360, height: 740 });
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);

  // Last, because the server is free again only some time after the page says "Cancelled".
  await scenarios.fill("1,000");
  await run.click();
  await expect(page.getByRole("progressbar")).toHaveAttribute("aria-valuemax", "1000", RUN);
  const second = await page.request.post("/api/v1/lab/bench", { data: { scenarios: 1 } });
  expect(second.status()).toBe(409);
  await page.getByRole("button", { name: "Cancel" }).click();
  await expect(status).toHaveText(/Cancelled after \d+ of 1000 scenarios/);
});
