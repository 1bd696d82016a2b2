import { expect, test } from "vitest";
import { chatsIn, ofKind } from "./chats";

const open = chatsIn();
const STAY = "in New York from March 16 to March 19";

/** The hotels on sale for the stay, as another traveler's search saw them. */
async function hotelsOnSale({ converse, world }) {
  await (await converse()).say(`a hotel ${STAY}`);
  const offers = (await world.offers()).filter(({ kind }) => kind === "hotel");
  const lowest = (id) =>
    Math.min(...offers.filter((o) => o.propertyId === id).map(({ nightly }) => nightly.minor));
  return offers.map(({ name, propertyId }) => ({ name, propertyId, lowest: lowest(propertyId) }));
}

test("an invented hotel is not found before anything is asked, and real ones follow", async () => {
  const { chat, billed } = await open();
  const first = await chat.say(
    "Tabacon Springs Eco-Lodge in Costa Rica for 2 adults and 2 kids under $200",
  );
  expect(first.reply).toMatch(/I could not find “Tabacon Springs Eco-Lodge”/);
  expect(await billed()).toEqual([]);

  const view = await chat.say("April 5 to April 9");
  expect(view.reply).toMatch(/other hotels, not “Tabacon/);
  expect(view.reply).toMatch(/priced the children at age 8/);
  expect(view.options.length).toBeGreaterThanOrEqual(3);
  for (const { listing, nightly } of view.options) {
    expect(listing.property.countryCode).toBe("CR");
    expect(nightly.minor).toBeLessThanOrEqual(20_000);
  }
});

test("a hotel that exists is shown alone, however its name is typed", async () => {
  const opened = await open();
  const hotel = (await hotelsOnSale(opened)).find(({ lowest }) => lowest < 25_000);
  await opened.chat.say(`a hotel ${STAY}`);
  const text = hotel.name.toLowerCase();
  const view = await opened.chat.act({ type: "edit", chip: "hotelName", text });
  expect(new Set(view.options.map(({ propertyId }) => propertyId))).toEqual(
    new Set([hotel.propertyId]),
  );
});

test("a name that is one word off is never taken for the real hotel", async () => {
  const opened = await open();
  const [hotel] = await hotelsOnSale(opened);
  const view = await opened.chat.say(`Book the ${hotel.name} Falls Lodge ${STAY}`);
  expect(view.reply).toMatch(/I could not find/);
  expect(view.selected).toEqual([]);
  expect(ofKind(view, "hotel").length).toBeGreaterThan(1);
});

test("a hotel over the cap exists but is out of policy, and others are offered", async () => {
  const opened = await open();
  const hotel = (await hotelsOnSale(opened)).find(({ lowest }) => lowest > 40_000);
  const view = await opened.chat.say(`Book "${hotel.name}" ${STAY}`);
  expect(view.reply).toMatch(
    /exists and has rooms, but they are out of policy: over the cap of \$350/,
  );
  expect(view.options.length).toBeGreaterThan(0);
  expect(view.options.map(({ propertyId }) => propertyId)).not.toContain(hotel.propertyId);
});

test("a hotel with no room left exists but is full", async () => {
  const opened = await open({ policy: "leisure", suppliers: ["sabre"] });
  const [hotel] = await hotelsOnSale(opened);
  await opened.world.faults([{ on: "hotel.verify", do: "sold_out" }]);
  const view = await opened.chat.say(`Book "${hotel.name}" ${STAY}`);
  expect(view.reply).toMatch(/exists, but it is full/);
  expect(view.options.map(({ propertyId }) => propertyId)).not.toContain(hotel.propertyId);
});
