import { expect } from "holdfast/testing";
import {
  ALL_BOOKED,
  expectAccessible,
  expectAccessibleInBothThemes,
  expectBooked,
  expectNoSidewaysScroll,
  WORK_TRIP,
} from "./support/checks";
import { test } from "./support/fixtures";

const TOUR =
  "New York to Rome June 5, 3 nights there, then 3 nights in Florence, home from Milan June 13, with hotels";

test("a tour is chosen stay by stay, its night with no bed is mended, and it books", async ({
  chat,
  start,
  page,
}) => {
  const world = await start({ suppliers: ["sabre"] });
  await chat.say(TOUR);
  await expect(chat.itinerary.getByRole("heading")).toHaveText([
    "New York to Rome",
    "Rome",
    "Rome to Florence",
    "Florence",
    "Florence to Milan",
    "Milan to New York",
  ]);
  await expect(page.getByRole("link", { name: /^New York to Rome and Florence/ })).toBeVisible();
  await expect(chat.cards("flight").first()).toContainText(/New York to Rome.*Milan to New York/);
  await expect(chat.cards("hotel", "Florence").first()).toContainText("from central Florence");
  await chat.button("More hotels (Florence)").click();
  await expect(chat.cards("hotel", "Florence")).toHaveCount(6);
  await expect(chat.cards("hotel", "Rome")).toHaveCount(3);

  await chat.choose();
  await chat.fillInSampleTravelers();
  // The chosen flight lands in the small hours, so the six nights begin with the one before.
  expect((await chat.view()).options[0].arrivesAt).toMatch(/^2027-06-06T00/);
  await expect(chat.warnings).toHaveText([/no hotel for the 2 nights from Fri, Jun 11/]);
  await expect(chat.confirmButton).toHaveAccessibleDescription(/accepts the warning/);
  // Part of the way down, the Confirm button floats over whichever control is passing.
  await chat.review.evaluate((review) => review.scrollIntoView({ block: "end" }));
  await expectAccessibleInBothThemes(page);

  await chat.press(chat.warnings.getByRole("button", { name: "Add a hotel in Milan" }));
  await expect(chat.list("hotel")).toHaveAccessibleName("Hotels (Milan)");
  await chat.choose("hotel");
  await chat.button("Change hotel (Florence)").click();
  await expect(chat.list("hotel")).toHaveAccessibleName("Hotels (Florence)");
  await chat.press(chat.cards("hotel").nth(1).getByRole("button", { name: "Select" }));
  const dueNowMinor = await chat.dueNowMinor();
  await expect(chat.warnings).toHaveCount(0);
  const { options, parts } = await chat.view();
  const hotels = parts
    .filter(({ kind }) => kind === "hotel")
    .map(
      ({ id, qualifier }) =>
        options.filter(({ partId }) => partId === id)[qualifier === "Florence" ? 1 : 0],
    );

  await chat.confirm();
  await expectBooked(chat, world, dueNowMinor);
  await expect(world).toHaveStates([...ALL_BOOKED, "hotel confirmed", "hotel confirmed"]);
  const { orders } = await world.ledger();
  expect(orders.flatMap(({ propertyId }) => propertyId ?? []).sort()).toEqual(
    hotels.map(({ propertyId }) => propertyId).sort(),
  );
  await expect(chat.itinerary.filter({ hasText: /Ticketed|Confirmed/ })).toHaveCount(5);
  await expect(chat.undoButton).toHaveCount(0);
});

test("a failure of the second hotel undoes the whole tour", async ({ chat, startReviewing }) => {
  // Each fault is met once: the first room is found after a lost reply, and the second is refused.
  const { world } = await startReviewing({
    request: TOUR,
    hotelRates: "flexible",
    faults: [
      { on: "hotel.book", do: "drop_reply" },
      { on: "hotel.book", do: "sold_out" },
    ],
  });
  const [, rome, florence] = (await chat.view()).quote.items.map(({ listing }) => listing.property);
  await chat.confirm();

  const steps = chat.trip("rolled_back").getByRole("list", { name: "Booking steps" });
  await expect(steps.getByRole("listitem")).toContainText([
    new RegExp(`Book the hotel ${florence.name}.*Failed`),
    new RegExp(`Cancel the hotel ${rome.name}.*Done`),
  ]);
  await expect(world).toHoldNothing();
  expect((await world.ledger()).orders).toContainEqual(
    expect.objectContaining({ propertyId: rome.id, state: "cancelled" }),
  );
  await expect(chat.list("hotel")).toHaveAccessibleName("Hotels (Florence)");
});

test("one leg or stay is changed, removed or added in the panel, and the rest stands", async ({
  chat,
  start,
  page,
}) => {
  await start({ suppliers: ["sabre"] });
  await chat.say(TOUR);
  const plan = async () =>
    (await chat.view()).itinerary
      .filter(({ kind }) => kind !== "overland")
      .map(({ title, start, end }) => [title, start?.slice(5), end?.slice(5)].join(" ").trim());
  const [out, rome] = await plan();
  const retype = async (chip, text) => {
    await chat.button(chip).click();
    await chat.panel.getByRole("textbox").fill(text);
    await chat.press(chat.button("Update"));
  };
  const add = async (name, fields) => {
    await chat.button(name).click();
    const form = page.getByRole("form", { name });
    for (const [label, text] of Object.entries(fields))
      await form.getByLabel(label, { exact: true }).fill(text);
    await chat.press(form.getByRole("button", { name: "Add" }));
  };

  await chat.button("Edit Hotel (Florence)").click();
  await retype(/^Change Check-out .* \(Florence\)$/, "June 13");
  await chat.button("Edit Leg (flight 2)").click();
  await retype(/^Change From .* \(flight 2\)$/, "Pisa");
  expect(await plan()).toEqual([out, rome, "Florence 06-09 06-13", "Pisa to New York 06-13"]);
  await expect(chat.cards("flight").first()).toContainText("PSA");

  await chat.press(chat.button("Remove Hotel (Florence)"));
  await add("Add a flight", { From: "Rome", To: "Paris", Date: "2027-06-09" });
  await add("Add a stay", { Town: "Paris", "Check-in": "2027-06-09", "Check-out": "2027-06-11" });
  await chat.press(chat.button("Remove Leg (flight 3)"));
  expect(await plan()).toEqual([out, rome, "Rome to Paris 06-09", "Paris 06-09 06-11"]);
  await expect(chat.cards("hotel", "Paris")).toHaveCount(3);

  await page.setViewportSize({ width: 360, height: 740 });
  await chat.button("Your trip").click();
  await chat.button("Edit Hotel (Paris)").click();
  await chat.button("Add a stay").click();
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
});

test("Undo goes back one change at a time, and costs no search", async ({ chat, start }) => {
  const world = await start({ suppliers: ["sabre"] });
  const shopping = async () => {
    const { request, options, selected } = await chat.view();
    const names = (some) => some.map(({ name, total }) => [name, total.minor]);
    return {
      request,
      shown: names(options),
      chosen: names(options.filter(({ id }) => selected.includes(id))),
    };
  };
  const earlier = [];
  await chat.say(WORK_TRIP);
  for (const change of [
    () => chat.choose("flight"),
    () => chat.say("come back on Saturday instead"),
    () => chat.press(chat.button("Remove Hotel")),
  ]) {
    earlier.unshift(await shopping());
    await change();
    expect(await shopping()).not.toEqual(earlier[0]);
    await expect(chat.reply.getByRole("button", { name: "Undo" })).toBeVisible();
  }
  const searches = (await world.billedSearches()).length;

  for (const before of earlier) {
    await chat.undo();
    expect(await shopping()).toEqual(before);
  }
  await expect(chat.cards("flight")).toHaveCount(3);
  await expect(world).toHaveBilledSearches(searches);
});
