import { expect, test } from "holdfast/testing";
import { expectAccessible } from "./support/checks";

// The journeys run axe on every other page, in both themes, as they pass through it.
const PAGES = {
  "/": "Open the lab",
  "/desk": "Nobody is waiting",
  "/admin/people": "Entered through the sandbox",
  "/reset-password": "password",
  "/unlock": "Passcode",
  "/lab/invented-hotel?step=1": "Invented hotel",
};

test("axe finds no fault on the pages that no journey checks in both themes", async ({
  newWorld,
  signInAs,
}) => {
  const page = await signInAs("admin", await newWorld({ suppliers: ["sabre"] }));
  for (const [path, words] of Object.entries(PAGES)) {
    await page.goto(path);
    await expect(page.getByRole("main")).toContainText(words);
    await expect(page.getByRole("main")).not.toHaveAttribute("aria-busy", "true");
    for (const colorScheme of ["dark", "light"] as const) {
      await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
      await expectAccessible(page);
    }
  }

  await page.goto("/");
  await page.getByRole("link", { name: /^Open the lab/ }).click();
  await expect(page).toHaveURL(/\/lab$/);
});
