import { readFile } from "node:fs/promises";
import type { Route } from "@playwright/test";
import { expect } from "holdfast/testing";
import { formatMoney } from "@/lib/travel/money";
import { ALL_BOOKED, expectBooked, HOTEL_FAILS_LAST, WORK_TRIP } from "./support/checks";
import { test } from "./support/fixtures";

test("a typed trip shows its work, and ends ticketed with one capture of the quote", async ({
  chat,
  start,
  page,
}) => {
  // A supplier that does not answer keeps the work on the screen, however quick the rest is.
  await start({ faults: [{ on: "hotel.search", do: "hang", supplier: "amadeus" }] });
  await chat.send(WORK_TRIP);
  const lines = page.locator("[aria-live] > [aria-label=Progress] > li");
  await expect(lines.filter({ hasText: "Amadeus for hotels…In progress" })).toHaveCount(1);
  await expect(lines.filter({ hasText: "Checking policy…" })).not.toHaveCount(0);
  await expect(chat.cards("flight")).toHaveCount(3);
  await expect(chat.cards("hotel")).toHaveCount(0);

  const world = await start();
  await chat.say(WORK_TRIP);
  await expect(page.getByRole("list", { name: "Progress" })).toBeHidden();
  await expect(chat.cards("flight")).toHaveCount(3);
  await expect(chat.cards("hotel")).toHaveCount(3);
  await expect(chat.cards("flight").first()).toBeInViewport();

  await chat.choose("flight", "hotel");
  await chat.fillInSampleTravelers();
  const dueNowMinor = await chat.dueNowMinor();
  await expect(chat.confirmButton).toContainText(
    formatMoney({ minor: dueNowMinor, currency: "USD" }, "en-US"),
  );
  await expect(world).toHaveStates([]);

  await chat.confirm();
  await expectBooked(chat, world, dueNowMinor);
  await expect(world).toHaveStates(ALL_BOOKED);
});

test("the guided failure voids the ticket and charges nothing, and an alternative then books", async ({
  chat,
  page,
  newWorld,
}) => {
  // The page asks for a world of its own. It gets what it asked for, on the tests' fixed day.
  const rigging = new Promise<Route>((resolve) => page.route("**/sandbox/worlds", resolve));
  await chat.goto("/");
  await chat.button("Watch a booking fail safely").click();
  const asked = await rigging;
  const world = await newWorld(asked.request().postDataJSON());
  await asked.fulfill({ status: 201, json: { id: world.id } });
  await chat.turnFinished();
  await expect(page.getByRole("complementary", { name: "Demo" })).toContainText("rigged");
  await chat.button("Choose for me").click();
  await expect(chat.confirmButton).toBeVisible();
  await expect(world).toHaveStates([]);

  await chat.confirm();
  const undone = chat.trip("rolled_back");
  await expect(
    undone.getByRole("list", { name: "Booking steps" }).getByRole("listitem"),
  ).toContainText([
    "Issue the ticket Done",
    "Book the hotel Failed",
    "Void the ticket Done",
    "Release the card hold Done",
  ]);
  await expect(undone).toContainText("Charged to your card$0");
  await expect(world).toHaveStates(["flight voided", "payment released"]);
  await expect(world).toHaveCharged(0);

  await chat.choose("hotel");
  const dueNowMinor = await chat.dueNowMinor();
  await chat.confirm();
  await expectBooked(chat, world, dueNowMinor);
});

test("a hotel that answers UC inside HTTP 200 is never called confirmed", async ({
  chat,
  startReviewing,
  page,
}) => {
  const { world } = await startReviewing({
    faults: [{ on: "hotel.book", do: "sold_out" }],
  });
  await chat.confirm();

  await expect(chat.trip("rolled_back")).toBeVisible();
  await expect(page.locator("body")).not.toContainText(/(?<!not )\bconfirmed\b/i, {
    useInnerText: true,
  });
  const { orders, calls } = await world.ledger();
  expect(calls.map(({ fault }) => fault)).toContain("sold_out");
  expect(orders.filter(({ state }) => !["refused", "cancelled", "voided"].includes(state))).toEqual(
    [],
  );
  await expect(world).toHaveCharged(0);
});

test("a part that cannot be undone is said to be live, and the trip can be completed", async ({
  chat,
  startReviewing,
}) => {
  const { world } = await startReviewing({
    suppliers: ["amadeus"],
    hotelRates: "nonrefundable",
    faults: [{ on: "flight.ticket", do: "error_in_200", times: 20 }],
  });
  await expect(chat.review).toContainText("2 parts of this trip cannot be undone");
  await chat.confirm();
  await expect(chat.trip("needs_agent")).toContainText("Charged to your card$0");
  await expect(world).toHaveStates(["flight cancelled", "hotel confirmed", "payment released"]);

  await world.faults([]);
  await chat.choose("flight");
  const dueNowMinor = await chat.dueNowMinor();
  await chat.confirm();
  await expectBooked(chat, world, dueNowMinor);
});

test("a family of four books a flight, two rooms and a car", async ({ chat, start, page }) => {
  const world = await start();
  await page.getByRole("radio", { name: "Personal" }).check();
  await chat.say(
    "Boston to Orlando May 12 to May 16, 2 adults and 2 kids aged 7 and 10, with a hotel, 2 rooms, and a car",
  );
  await expect(chat.cards("hotel").first()).toContainText("4 nights, 2 rooms");
  await expect(chat.cards("car").first()).toContainText("Pick up at MCO");
  await chat.choose("flight", "hotel", "car");
  await expect(chat.travelerForm.getByRole("group", { name: /Adult|Child/ })).toHaveCount(4);
  await chat.fillInSampleTravelers();
  const dueNowMinor = await chat.dueNowMinor();
  await chat.confirm();

  await expectBooked(chat, world, dueNowMinor);
  await expect(world).toHaveStates(["car confirmed", ...ALL_BOOKED]);
  const { orders } = await world.ledger();
  expect(orders.flatMap(({ ticketNumbers = [] }) => ticketNumbers)).toHaveLength(4);
});

test("a waiting hotel is only requested, until Skip ahead brings its answer", async ({
  chat,
  startReviewing,
}) => {
  const { world, dueNowMinor } = await startReviewing({
    faults: [{ on: "hotel.book", do: "pending", minutes: 10 }],
  });
  await chat.confirm();
  await expect(chat.trip("pending")).toContainText("Requested");
  await expect(world).toHaveCharged(0);

  await chat.button("Skip ahead").click();
  await expectBooked(chat, world, dueNowMinor);
});

test("the audit trail tells a rollback in sentences, and downloads whole", async ({
  chat,
  startReviewing,
  page,
}) => {
  const { world } = await startReviewing(HOTEL_FAILS_LAST);
  await chat.confirm();
  await page.getByRole("tab", { name: "Audit trail" }).click();

  const trail = page.getByRole("tabpanel", { name: "Audit trail" });
  await expect(trail.getByRole("listitem")).toContainText([
    "this is an AI",
    /Policy check on flights: \d+ allowed/,
    "Recorded your consent",
    "Undo · Void the ticket: accepted",
    "Booking undone, $0 charged",
  ]);
  await expect(trail).not.toContainText(/[{}_]/);
  const billed = await world.billedSearches();
  await expect(trail).toContainText(`Billed searches${billed.length}Search spend`);

  const downloading = page.waitForEvent("download");
  await trail.getByRole("link", { name: "Download the signed record" }).click();
  const exported = await readFile(await (await downloading).path(), "utf8");
  expect(JSON.parse(exported).events).toContainEqual(
    expect.objectContaining({ personal: { text: WORK_TRIP } }),
  );
});
