import { expect, test } from "holdfast/testing";

const STYLE = "https://maps.example/style.json";
test.use({ settings: { HOLDFAST_MAP_STYLE: STYLE } });

test("the streets are fetched once there are hotels to show", async ({ chat, start, page }) => {
  const layers = [{ id: "land", type: "background", paint: { "background-color": "#cde" } }];
  let fetches = 0;
  await page.route(STYLE, (route) => {
    fetches += 1;
    return route.fulfill({ json: { version: 8, sources: {}, layers } });
  });
  await start();
  await chat.say("Chicago to Denver next Tuesday, back Friday");
  expect(fetches).toBe(0);
  await chat.say("add a hotel");
  await expect(page.getByRole("figure").locator("canvas")).toBeVisible();
  await expect.poll(() => fetches).toBe(1);
});
