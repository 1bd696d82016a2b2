import { expect, test } from "holdfast/testing";
import { WORK_TRIP } from "./support/checks";

test("a hotel that no supplier knows is not found, and verified ones are offered", async ({
  chat,
  start,
}) => {
  const world = await start();
  await chat.say("Tabacon Springs Eco-Lodge in Costa Rica for 2 adults and 2 kids under $200");
  await expect(chat.reply).toContainText("I could not find");
  await expect(chat.cards("hotel")).toHaveCount(0);

  await chat.say("April 12 to April 16, the kids are 7 and 10");
  await expect(chat.cards("hotel").first()).toContainText("Verified with");
  await expect(chat.list("hotel")).not.toContainText("Tabacon Springs");
  const served = (await world.offers()).flatMap((offer) =>
    offer.kind === "hotel" ? [offer.name] : [],
  );
  for (const { name, listing, nightly } of (await chat.view()).options) {
    expect(served).toContain(name);
    expect(listing).toMatchObject({ property: { countryCode: "CR" } });
    expect(nightly?.minor).toBeLessThanOrEqual(20_000);
  }
  await expect(world).toHaveStates([]);
});

test("a trip near a landmark asks only for what is missing, and shows distances", async ({
  chat,
  start,
  page,
}) => {
  const world = await start();
  const suggestions = page.getByRole("list", { name: "Suggested replies" });
  await chat.press(chat.button("Close to the sights"));
  expect((await chat.view()).asks).toContain("flight.from");
  expect((await chat.view()).asks).not.toContain("flight.departDate");
  expect(await world.billedSearches()).toEqual([]);

  await chat.press(suggestions.getByRole("button", { name: "Chicago" }));
  await chat.say("3 nights");
  await expect(chat.cards("hotel")).toContainText(Array(3).fill(/\d mi from Central Park/));
  const map = chat.list("hotel").getByRole("figure", { name: /Map of .* Central Park/ });
  await expect(map.getByRole("button")).toHaveCount(6);
  const hotels = (await chat.view()).options.filter(({ kind }) => kind === "hotel");
  for (const { nightly } of hotels) expect(nightly?.minor).toBeLessThanOrEqual(25_000);
});

test("business class is withheld under the corporate policy, with the reason and a way on", async ({
  chat,
  start,
}) => {
  const world = await start();
  await chat.say("Business class from Chicago to London next Tuesday");
  await expect(chat.reply).toContainText(/policy allows economy only/i);
  await expect(chat.cards("flight").filter({ hasText: "Business" })).toHaveCount(0);
  expect((await chat.view()).options.filter(({ cabin }) => cabin === "business")).toEqual([]);
  expect(await world.offers()).toContainEqual(expect.objectContaining({ cabin: "business" }));
  const searches = async () => (await world.billedSearches()).length;
  const searchesBefore = await searches();

  await chat.press(chat.button("Make it a personal trip"));
  await expect(chat.cards("flight").first()).toContainText("Business");
  await expect(chat.panel.getByRole("radio", { name: "Personal" })).toBeChecked();
  expect(await searches()).toBe(searchesBefore);
});

test("when a supplier fails, the rest is shown, and a retry asks only that one", async ({
  chat,
  start,
}) => {
  const world = await start({
    faults: [{ on: "flight.search", do: "http_500", supplier: "amadeus", times: 50 }],
  });
  const sabreSearches = async () =>
    (await world.ledger()).calls.filter(({ billed, supplier }) => billed && supplier === "sabre");
  await chat.say("Chicago to Denver next Tuesday");
  await expect(chat.reply).toContainText("Amadeus did not answer");
  await expect(chat.cards("flight")).toHaveCount(3);

  await world.faults([]);
  await chat.press(chat.button("Try again"));
  await expect(chat.reply).not.toContainText("did not answer");
  expect(await world.offers()).toContainEqual(expect.objectContaining({ supplier: "amadeus" }));
  expect(await sabreSearches()).toHaveLength(1);
});

test("more cards, a price's parts and a changed choice are each a tap away", async ({
  chat,
  start,
}) => {
  await start();
  await chat.say(WORK_TRIP);
  const first = chat.cards("flight").first();
  await first.getByRole("button", { name: "Details" }).click();
  await expect(first.getByRole("term")).toContainText(["Base price", "Taxes", "Total"]);
  await chat.button("More flights").click();
  await expect(chat.cards("flight")).toHaveCount(6);

  await chat.choose("flight");
  await expect(chat.cards("flight")).toHaveCount(0);
  await expect(chat.cards("hotel").first()).toBeInViewport();
  await chat.button("Change flight").click();
  await chat.press(chat.cards("flight").nth(1).getByRole("button", { name: "Select" }));
  const { options, selected } = await chat.view();
  expect(selected).toEqual([options.filter(({ kind }) => kind === "flight")[1]?.id]);
});

test("a chip in the trip panel changes the search, or drops a wish", async ({ chat, start }) => {
  await start();
  await chat.say("Nonstop from Chicago to Denver next Tuesday");
  await chat.panel.getByRole("button", { name: "Change To Denver" }).click();
  await chat.panel.getByRole("textbox", { name: "To" }).fill("Seattle");
  await chat.press(chat.panel.getByRole("button", { name: "Update" }));
  await expect(chat.cards("flight").first()).toContainText("SEA");

  await chat.press(chat.panel.getByRole("button", { name: "Remove Stops" }));
  expect((await chat.view()).request.flight).not.toHaveProperty("nonstop", true);
});

test("a price converted from another currency shows the original and the rate", async ({
  chat,
  start,
}) => {
  const world = await start({ suppliers: ["amadeus"] });
  await chat.say("A hotel in Tokyo April 5 for 3 nights");
  const inYen = (await world.offers()).find(({ total }) => total.currency === "JPY");
  await chat.say(`I want to stay at the hotel called "${inYen?.name}"`);

  await expect(chat.cards("hotel").first()).toContainText(/Converted from ¥[\d,]+ at 0\.\d+/);
});
