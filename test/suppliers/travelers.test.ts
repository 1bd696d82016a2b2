import { describe, expect, test } from "vitest";
import { deleteAbandonedPassports } from "@/lib/booking/passports";
import { chatsIn, confirm } from "../conversation/chats";

const open = chatsIn();

const ABROAD = "Chicago to London April 6, back April 13";
const CONTACT = { email: "ann@example.com", phone: "+13125550142" };
const ANN = { givenName: "Ann", familyName: "Lee", bornOn: "1985-04-03", gender: "female" };
const PASSPORT = { number: "k79 31 4625", country: "gb", expiresOn: "2031-01-31" };

async function chosen(words: string, options: object = {}) {
  const opened = await open({ policy: "leisure", suppliers: ["duffel"], ...options });
  const { chat } = opened;
  const choose = (view) => chat.act({ type: "select", optionIds: [view.options[0].id] });
  const view = await choose(await chat.say(words));
  const name = (travelers: object[], contact = CONTACT) =>
    chat.act({ type: "travelers", contact, travelers });
  return { ...opened, view, choose, name };
}

/** The tables that have these characters anywhere in a row. */
async function tablesHolding({ db }, text: string): Promise<string[]> {
  const tables =
    await db.$queryRaw`SELECT tablename::text FROM pg_tables WHERE schemaname = 'public'`;
  const holding = [];
  for (const { tablename } of tables) {
    const sql = `SELECT 1 AS found FROM "${tablename}" t WHERE t::text ILIKE $1`;
    if ((await db.$queryRawUnsafe(sql, `%${text}%`)).length > 0) holding.push(tablename);
  }
  return holding;
}

describe.for(["duffel", "amadeus"])("a fare at %s that needs passports", (supplier) => {
  test("asks for them, is booked with them, and leaves no trace of them", async () => {
    const { app, world, chat, name } = await chosen(ABROAD, {
      suppliers: [supplier],
      quirks: ["passports"],
    });

    const without = await name([ANN]);
    expect(without).toMatchObject({ quote: null, needsPassports: true });
    expect(without.reply).toContain("passport details");

    const expiring = await name([{ ...ANN, passport: { ...PASSPORT, expiresOn: "2027-04-10" } }]);
    expect(expiring.travelerFaults).toEqual(["travelers.0.passport.expiresOn"]);

    await name([{ ...ANN, passport: PASSPORT }]);
    const review = await name([{ ...ANN, title: "dr" }]);
    expect(JSON.stringify(review)).not.toContain("314625");
    expect(await tablesHolding(app, "K79314625")).toEqual(["Passport"]);

    expect((await confirm(chat, review)).trip.status).toBe("confirmed");
    expect((await world.ledger()).orders).toMatchObject([{ supplier, state: "ticketed" }]);
    expect(await tablesHolding(app, "K79314625")).toEqual([]);
  });
});

test("a passport number typed in the chat is not kept, and its expiry moves no flight", async () => {
  const { app, chat, view } = await chosen(ABROAD, { quirks: ["passports"] });

  const labelled = await chat.say("my passport is M5512873, it expires on May 3");
  const bare = await chat.say("M5512873");

  expect(labelled.request).toEqual(view.request);
  expect(bare.reply).toContain("passport number");
  expect(await tablesHolding(app, "5512873")).toEqual([]);
});

test("a passport is deleted when the booking fails, and a day after a trip is abandoned", async () => {
  const faults = [{ on: "payment.authorize", do: "declined" }];
  const { app, chat, name } = await chosen(ABROAD, { quirks: ["passports"], faults });
  const count = () => app.db.passport.count({ where: { conversationId: chat.id } });

  const declined = await confirm(chat, await name([{ ...ANN, passport: PASSPORT }]));
  expect(declined).toMatchObject({ trip: { status: "rolled_back" }, needsPassports: true });
  expect(await count()).toBe(0);

  await name([{ ...ANN, passport: PASSPORT }]);
  await deleteAbandonedPassports(app.db, new Date(Date.now() + 23 * 3_600_000));
  expect(await count()).toBe(1);
  await deleteAbandonedPassports(app.db, new Date(Date.now() + 25 * 3_600_000));
  expect(await count()).toBe(0);
});

test("a phone number is read as it is dialled where the traveler is, or else asked for again", async () => {
  const { name } = await chosen(ABROAD, { timeZone: "Australia/Sydney" });

  const local = await name([ANN], { ...CONTACT, phone: "0491 570 156" });
  expect(local.manifest.contact.phone).toBe("+61491570156");
  expect(local.quote).not.toBeNull();

  const foreign = await name([ANN], { ...CONTACT, phone: "07700 900123" });
  expect(foreign).toMatchObject({ quote: null, travelerFaults: ["contact.phone"] });
  expect(foreign.travelerDraft.travelers).toEqual([ANN]);
});

test("a name too long for Duffel gets no quote, and an only name is booked", async () => {
  const { chat, name } = await chosen(ABROAD);

  const long = await name([{ ...ANN, givenName: "Maria Guadalupe Concepcion" }]);
  expect(long.quote).toBeNull();
  expect(long.reply).toContain("at most 20 letters");

  const review = await name([{ ...ANN, givenName: "FNU", familyName: "Suryani" }]);
  expect(review.quote.ticketedNames).toEqual(["FNU SURYANI"]);
  expect((await confirm(chat, review)).trip.status).toBe("confirmed");
});

test.for(["duffel", "sabre"])(
  "at %s, a lap child who turns 2 before the flight home is one tap from a seat",
  async (supplier) => {
    const { chat, choose, name } = await chosen(`${ABROAD}, 1 adult and a lap infant`, {
      suppliers: [supplier],
    });

    const refused = await name([ANN, { ...ANN, givenName: "Bo", bornOn: "2025-04-10" }]);
    expect(refused.quote).toBeNull();
    const searched = await chat.act(refused.suggestions[0].send.action);
    expect(searched.party).toEqual({ adults: 1, childAges: [2], lapInfants: 0 });

    const review = searched.quote ? searched : await choose(searched);
    expect((await confirm(chat, review)).trip.status).toBe("confirmed");
  },
);
