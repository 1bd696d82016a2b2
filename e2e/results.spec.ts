import { expect, test } from "holdfast/testing";
import {
  ALL_BOOKED,
  expectAccessibleInBothThemes,
  expectBooked,
  expectNoSidewaysScroll,
} from "./support/checks";

const TRIP = "A personal trip: Chicago to Denver next Tuesday, back Friday, with a hotel";

test("results are filtered, compared and kept beside the chat, and no other host is called", async ({
  chat,
  start,
  page,
}) => {
  const origins = new Set<string>();
  page.on("request", (request) => origins.add(new URL(request.url()).origin));
  await start({ seed: 41 });
  await chat.say(TRIP);
  await expect(chat.cards("flight").first()).toBeInViewport({ ratio: 1 });
  await expect(chat.reply).toBeInViewport({ ratio: 1 });

  const hotels = chat.list("hotel");
  await chat.say("with a pool");
  await hotels.getByRole("button", { name: "Amenities: Pool" }).click();
  await chat.press(hotels.getByRole("button", { name: "Breakfast", exact: true }));
  await expect(chat.cards("hotel")).toContainText(Array(3).fill(/Pool.*Breakfast included/));
  await hotels.getByRole("figure").getByRole("button").last().click();
  await expect(chat.cards("hotel").last()).toBeFocused();
  await expect(
    chat
      .cards("hotel")
      .last()
      .getByRole("img", { name: /photo 1/ }),
  ).toBeVisible();
  await expectAccessibleInBothThemes(page);

  await page.getByRole("tab", { name: /^Flights/ }).click();
  await expect(chat.cards("flight").first()).toBeInViewport();
  for (const at of [0, 2]) await chat.cards("flight").nth(at).getByLabel("Compare").check();
  await chat.button("Compare these 2").click();
  await expect(page.getByRole("table").getByRole("button", { name: "Select" })).toHaveCount(2);
  await page.keyboard.press("Escape");

  await chat.say("make it Seattle instead");
  await chat.press(page.getByRole("region", { name: "Earlier searches" }).getByRole("button"));
  await expect(chat.cards("flight").first()).toContainText("DEN");
  expect([...origins]).toEqual([new URL(page.url()).origin]);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 740 } });

  test("outbound, return, fare and room are chosen in turn, and charged as quoted", async ({
    chat,
    start,
    page,
  }) => {
    const world = await start({ seed: 41 });
    const select = (kind: "flight" | "hotel", text = "") =>
      chat.cards(kind).filter({ hasText: text }).first().getByRole("button", { name: "Select" });
    await chat.say(TRIP);
    await expect(select("flight")).toBeInViewport({ ratio: 1 });

    await chat.press(chat.button("Outbound, then return"));
    await chat.press(select("flight"));
    await expect(chat.list("flight")).toContainText("Flights · Return");
    await chat.press(chat.cards("flight").first().getByRole("button", { name: "Fares" }));
    await expectNoSidewaysScroll(page);
    await expectAccessibleInBothThemes(page);
    await chat.press(select("flight", "Standard fare"));

    await expect(select("hotel")).toBeInViewport({ ratio: 1 });
    await chat.press(chat.cards("hotel").first().getByRole("button", { name: "Rooms and rates" }));
    await chat.press(select("hotel", "Free cancellation"));
    await chat.fillInSampleTravelers();
    const dueNowMinor = await chat.dueNowMinor();
    const { options, selected } = await chat.view();
    const chosen = options.filter(({ id }) => selected.includes(id));
    expect(chosen).toMatchObject([{ listing: { fareFamily: "standard" } }, { undo: "free" }]);
    await chat.confirm();

    await expect(world).toHaveStates(ALL_BOOKED);
    await expectBooked(chat, world, dueNowMinor);
    const totals = (items) => items.map(({ total }) => total.minor).sort();
    expect(totals((await world.ledger()).orders)).toEqual(totals(chosen));
  });
});
