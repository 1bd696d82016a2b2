import { expect, test } from "holdfast/testing";
import { ALL_BOOKED } from "./support/checks";

test("the kit books a trip, and its matchers tell a live one from none", async ({
  chat,
  startBooked,
}) => {
  const { world, view } = await startBooked({ suppliers: ["sabre"] });

  await expect(chat.trip("confirmed")).toBeVisible();
  await expect(world).toHaveStates(ALL_BOOKED);
  await expect(world).toHaveCharged(view.trip.charged.minor);
  // Three suppliers are asked for each product, whether or not they have stock.
  await expect(world).toHaveBilledSearches(6);
  await expect(world).not.toHoldNothing();
  const impatient = expect.configure({ timeout: 100 });
  await expect(impatient(world).toHoldNothing()).rejects.toThrow(view.trip.items[0].locator);
});
