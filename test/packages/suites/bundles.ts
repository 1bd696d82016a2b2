import { expect, test } from "vitest";
import { type chatsIn, confirm, quoteFirst, TRIP } from "../../conversation/chats";
import { agencyEntries, entriesOf, giveNames, minorOf, PRICING, setPricing } from "./support";

const PREPAID = { suppliers: ["sabre"], hotelRates: "nonrefundable" };

const saver = (view) => view.bundles.find(({ saving }) => saving);
const idsOf = (bundle) => bundle.parts.map(({ optionId }) => optionId);
const partsOf = (view, bundle) => view.options.filter(({ id }) => idsOf(bundle).includes(id));
const apart = (view, bundle) => minorOf(partsOf(view, bundle).map(({ total }) => total));
const choose = (chat, { id }) => chat.act({ type: "select_bundle", bundleId: id });

export function bundles(open: ReturnType<typeof chatsIn>) {
  test("a bundle is charged its own price, the suppliers theirs, and the margin reaches no traveler", async () => {
    const context = await open(PREPAID);
    const { chat, world, billed } = context;
    const shown = await chat.say(`${TRIP} and a car`);
    const searches = await billed();
    const bundle = saver(shown);
    expect(shown.bundles.flatMap(({ labels }) => labels).sort()).toEqual([
      "best_value",
      "cheapest",
      "most_convenient",
    ]);
    expect(partsOf(shown, bundle).map(({ kind }) => kind)).toEqual(["flight", "hotel", "car"]);

    const chosen = await choose(chat, bundle);
    const travelers = { type: "travelers", ...chosen.sandbox.sampleManifest };
    const stream = await (
      await chat.send({ action: travelers }, { accept: "text/event-stream" })
    ).text();
    const quoted = await chat.view();
    expect(quoted.quote).toMatchObject({
      total: bundle.total,
      dueNow: bundle.dueNow,
      dueLater: bundle.dueLater,
    });
    const booked = await confirm(chat, quoted);

    const { orders } = await world.ledger();
    expect(booked.trip).toMatchObject({
      status: "confirmed",
      purpose: "business",
      charged: bundle.dueNow,
    });
    expect(await world.capturedMinor()).toBe(bundle.dueNow.minor);
    expect(minorOf(orders.map(({ total }) => total))).toBe(
      bundle.total.minor + bundle.saving.minor,
    );
    expect(await billed()).toEqual(searches);
    expect(new Set(searches).size).toBe(searches.length);

    const [{ parts }] = await agencyEntries(context, "bundle_margin");
    const hotel = parts.find(({ kind }) => kind === "hotel");
    expect(hotel.discount).toEqual(bundle.saving);
    expect(hotel.margin.minor).toBe(Math.ceil(hotel.net.minor / 20));

    const paths = [
      `${chat.path}/audit`,
      "/api/v1/conversations",
      "/api/v1/trips",
      `/api/v1/trips/${booked.trip.journeyId}/receipt`,
    ];
    const pages = await Promise.all(paths.map((path) => chat.visitor.json(path)));
    const mail = await context.app.db.mail.findMany({ where: { organizationId: world.id } });
    expect(stream).toContain(quoted.quote.id);
    const seen = JSON.stringify([shown, chosen, quoted, booked, pages, mail]) + stream;
    expect(seen).not.toMatch(/commission|margin|"net\\?"|floorPercent/i);
    for (const secret of [hotel.commission, hotel.net, hotel.margin]) {
      expect(seen).not.toMatch(new RegExp(`minor\\\\?":${secret.minor}\\b`));
    }
    expect((await chat.visitor.request(PRICING)).status).toBe(401);
  });

  test("a package's parts chosen one by one get its price, and words choose the bundle", async () => {
    const { chat } = await open(PREPAID);
    const shown = await chat.say(TRIP);
    const bundle = saver(shown);
    let view = shown;
    for (const id of idsOf(bundle)) view = await chat.act({ type: "select", optionIds: [id] });
    const { quote: oneByOne, selectedBundle } = await giveNames(chat, view);
    expect([oneByOne.total, selectedBundle.id]).toEqual([bundle.total, bundle.id]);
    expect(oneByOne.total.minor).toBeLessThan(apart(shown, bundle));

    for (const [words, label] of [
      ["the best value package", "best_value"],
      ["el paquete más barato", "cheapest"],
      ["我要最方便的套餐", "most_convenient"],
    ]) {
      const { quote } = await chat.say(words);
      expect(quote.total).toEqual(shown.bundles.find(({ labels }) => labels.includes(label)).total);
    }
    const before = await chat.view();
    expect((await chat.say("what is in the cheapest package?")).quote.id).toBe(before.quote.id);
    expect((await chat.say("book it")).quote.id).toBe(before.quote.id);
    expect((await chat.say("not the cheapest package")).quote.id).toBe(before.quote.id);
    expect(
      (await chat.send({ action: { type: "select_bundle", bundleId: "bundle_0" } })).status,
    ).toBe(422);
  });

  test("a budget is met out of the margin, and a floor raised since then is held at the quote", async () => {
    const context = await open(PREPAID);
    const { chat } = context;
    await setPricing(context, { margins: { targetPercent: 6, floorPercent: 0 } });
    const cheapest = (await chat.say(TRIP)).bundles.find(({ labels }) =>
      labels.includes("cheapest"),
    );
    const dollars = Math.floor(cheapest.total.minor / 100) - 1;

    const tight = await chat.say(`keep it under $${dollars} in total`);
    expect(tight.bundles.map(({ total }) => total.minor)).toEqual([dollars * 100]);
    expect(tight.reply).not.toMatch(/over your budget/);

    await setPricing(context, { margins: { targetPercent: 50, floorPercent: 50 } });
    const quoted = await giveNames(chat, await choose(chat, tight.bundles[0]));
    expect(quoted.quote.total.minor).toBe(apart(tight, tight.bundles[0]));
    expect(quoted.reply).toContain("can no longer be given in full");
  });

  test("cancelling a bundle's hotel and then its flight returns what each was charged", async () => {
    const { chat, world } = await open({ suppliers: ["sabre"], hotelRates: "flexible" });
    const shown = await chat.say(TRIP);
    const bundle = saver(shown);
    await confirm(chat, await giveNames(chat, await choose(chat, bundle)));
    const refunded = async () =>
      minorOf((await world.ledger()).payments.map((payment) => payment.refunded));
    const hotel = partsOf(shown, bundle).find(({ kind }) => kind === "hotel");

    await confirm(chat, await chat.say("cancel the hotel"));
    expect(await refunded()).toBe(hotel.listing.price.dueNow.minor - bundle.saving.minor);
    await confirm(chat, await chat.act({ type: "cancel_trip" }));
    expect(await refunded()).toBe(bundle.dueNow.minor);
  });

  test("a bundle whose hotel fails is wholly undone, and its saving does not follow another hotel", async () => {
    const { chat, world } = await open({
      ...PREPAID,
      faults: [{ on: "hotel.book", do: "sold_out" }],
    });
    const bundle = saver(await chat.say(TRIP));
    const failed = await confirm(chat, await giveNames(chat, await choose(chat, bundle)));
    expect([failed.trip.status, failed.selectedBundle, await world.capturedMinor()]).toEqual([
      "rolled_back",
      null,
      0,
    ]);
    expect(failed.bundles.map(({ id }) => id)).not.toContain(bundle.id);

    const other = failed.options.find(({ kind }) => kind === "hotel");
    const { quote, options, selected } = await chat.act({ type: "select", optionIds: [other.id] });
    const totals = options.filter(({ id }) => selected.includes(id)).map(({ total }) => total);
    expect(quote.total.minor).toBe(minorOf(totals));
  });

  test("a new search ends the chosen bundle's price, and says so", async () => {
    const { chat } = await open(PREPAID);
    await choose(chat, saver(await chat.say(TRIP)));
    const { reply, selectedBundle } = await chat.say("one more night");
    expect(selectedBundle).toBeNull();
    expect(reply).toContain("no longer the package");
  });

  test("a price that rises before the quote keeps the promised saving, and no more", async () => {
    const { chat } = await open({ ...PREPAID, faults: [{ on: "hotel.price", do: "price_up" }] });
    const bundle = saver(await chat.say(TRIP));
    const { quote, selectedBundle } = await giveNames(chat, await choose(chat, bundle));
    expect(quote.total.minor).toBeGreaterThan(bundle.total.minor);
    expect(quote.discount).toEqual(bundle.saving);
    expect(selectedBundle.total).toEqual(quote.total);
  });

  test("an EU traveler's leisure checkout of two kinds carries the organiser notice, bundled or not", async () => {
    const context = await open({
      suppliers: ["sabre"],
      policy: "leisure",
      timeZone: "Europe/Berlin",
    });
    const { app, world, chat } = context;
    await setPricing(context, { insolvencyProtector: "Example Fund, Berlin" });
    const quoted = await quoteFirst(chat, await chat.say(TRIP));
    expect(quoted.organiserNotice).toMatch(/2015\/2302.*organiser.*Example Fund, Berlin/);
    const [entry] = await entriesOf(chat, "organiser_notice_shown");
    expect(entry.data).toMatchObject({ quoteId: quoted.quote.id, text: quoted.organiserNotice });

    const business = await chat.act({ type: "set_policy", policy: "corporate" });
    expect((await quoteFirst(chat, business)).organiserNotice).toBeNull();
    await chat.act({ type: "set_policy", policy: "leisure" });
    const flightOnly = await quoteFirst(chat, await chat.act({ type: "remove", chip: "hotel" }));
    expect([flightOnly.organiserNotice, flightOnly.bundles]).toEqual([null, []]);
    expect((await confirm(chat, flightOnly)).trip.purpose).toBe("leisure");

    const american = await app
      .visitor()
      .converse({ world, policy: "leisure", timeZone: "America/Chicago" });
    expect((await quoteFirst(american, await american.say(TRIP))).organiserNotice).toBeNull();
  });

  test("pricing is audited, and a flawed or stale change is refused with its cause", async () => {
    const context = await open(PREPAID);
    const admin = await setPricing(context, { offersBundles: false });
    const { rules } = await admin.json(PRICING);
    const put = async (revision, change) =>
      (
        await admin.request(PRICING, {
          method: "PUT",
          body: { revision, rules: { ...rules, ...change } },
        })
      ).json();

    expect((await put(1, { margins: { targetPercent: 3, floorPercent: 4 } })).detail).toContain(
      "floor cannot be above",
    );
    expect((await put(1, { rateCodes: [{ supplier: "sabre", code: "ACME" }] })).detail).toContain(
      "three letters",
    );
    expect((await put(0, {})).status).toBe(409);
    expect(await agencyEntries(context, "pricing_saved")).toEqual([
      { revision: 1, rules, by: admin.staff.userId },
    ]);
    expect((await context.chat.say(TRIP)).bundles).toEqual([]);
  });
}
