import { afterAll, describe, expect, test } from "vitest";
import { add, sum } from "@/lib/travel/money";
import { offerSchema } from "@/lib/travel/offer";
import { startSandbox } from "@/sandbox/server";
import { SECRETS } from "./http-stub";
import { ordered, PRODUCTS } from "./operations";
import { answerOf, must, newReference, SOLO, statusesOf } from "./trips";
import { adaptersAt, openWorld } from "./world";

// What the ports promise, asked of every adapter that the registry makes.

const sandbox = await startSandbox();
afterAll(() => sandbox.close());

const registered = adaptersAt(sandbox.url, SECRETS);
const ADAPTERS = Object.keys(PRODUCTS).flatMap((kind) =>
  Object.values(registered[kind]).map(({ supplier, can }) => [supplier, kind, can]),
);

const withoutHandle = ({ handle, ...listing }) => listing;
const soldFor = ({ price }) => price.conversion?.original ?? price.total;
const sorted = (amounts) => amounts.map(({ minor, currency }) => `${minor} ${currency}`).sort();

test("the suite covers every supplier of every product", () => {
  expect(ADAPTERS.map(([name, kind]) => `${name} ${kind}`).sort()).toEqual([
    "amadeus flight",
    "amadeus hotel",
    "duffel flight",
    "duffel hotel",
    "sabre car",
    "sabre flight",
    "sabre hotel",
  ]);
});

describe.each(ADAPTERS)("%s %s", (name, kind, can) => {
  const { query, priced, create } = PRODUCTS[kind];

  async function open(currency = "USD") {
    const world = await openWorld(sandbox.url, {}, { currency });
    return { world, supplier: world[kind][name] };
  }

  async function createUnder(fault) {
    const { world, supplier } = await open();
    const purchase = await priced(supplier);
    await world.arm({ on: `${kind}.${create}`, ...fault });
    return { world, supplier, purchase, outcome: await supplier[create](purchase) };
  }

  test.each(["USD", "JPY", "KWD"])(
    "one billed search gives the true totals, in %s",
    async (currency) => {
      const { world, supplier } = await open(currency);
      const offers = answerOf(await supplier.search({ ...query, currency }));

      expect(offers.length).toBeGreaterThan(5);
      expect(sorted(offers.map(soldFor))).toEqual(
        sorted((await world.served()).map(({ total }) => total)),
      );
      expect((await world.ledger()).calls.filter(({ billed }) => billed)).toHaveLength(1);
      for (const offer of offers) {
        const { total, dueNow, dueLater, lines, hasUnknownFees } = offer.price;
        expect(offerSchema.parse(JSON.parse(JSON.stringify(offer)))).toEqual(offer);
        expect(add(dueNow, dueLater)).toEqual(total);
        expect(
          sum(
            lines.map(({ amount }) => amount),
            currency,
          ),
        ).toEqual(total);
        expect(hasUnknownFees).toBe(false);
      }
    },
  );

  test("a price check changes nothing of an unchanged offer, and a new search keeps its key", async () => {
    const { supplier } = await open();
    const offers = answerOf(await supplier.search(query));
    for (const found of offers.slice(0, 6)) {
      const { offer } = must("available", await supplier.price(found));
      expect(withoutHandle(offer)).toEqual(withoutHandle(found));
    }
    const keysOf = (list) => list.map(({ key }) => key);
    expect(keysOf(answerOf(await supplier.search(query)))).toEqual(keysOf(offers));
  });

  test("a risen price is reported under the same key", async () => {
    const { world, supplier } = await open();
    const before = (await priced(supplier)).offer;
    await world.arm({ on: `${kind}.price`, do: "price_up" });
    const { offer } = must("available", await supplier.price(before));
    expect(offer.key).toBe(before.key);
    expect(offer.price.total.minor).toBeGreaterThan(before.price.total.minor);
  });

  test("an order is made at the supplier's own price, under our reference", async () => {
    const { world, supplier } = await open("EUR");
    const { purchase, order } = await ordered(supplier, kind);
    const { offer, reference } = purchase;
    expect(offer.price.total.currency).toBe("EUR");
    expect(new Set(statusesOf(order))).toEqual(new Set(["confirmed"]));
    expect((await world.ledger()).orders).toMatchObject([
      { kind, supplier: name, locator: order.locator, reference, total: soldFor(offer) },
    ]);
  });

  test("it reads, finds and cancels exactly as far as it says it can", async () => {
    const { world, supplier } = await open();
    const { purchase, order } = await ordered(supplier, kind);
    await ordered(supplier, kind);
    const find = (reference) => supplier.find({ manifest: SOLO, reference });
    const answer = (isAble, value) => (isAble ? { kind: "ok", value } : { kind: "failed" });

    expect(await supplier.read(order)).toMatchObject(answer(can.readBack, order));
    expect(await find(purchase.reference)).toMatchObject(answer(can.findByReference, [order]));
    for (const other of [purchase.reference.slice(0, -1), newReference()]) {
      expect(await find(other)).toMatchObject(answer(can.findByReference, []));
    }
    const none = { orderId: "a/b%3D", locator: "QQQQQQ" };
    expect(await supplier.read(none)).toMatchObject(answer(can.readBack, null));

    expect((await supplier.cancel(order)).kind).toBe(can.cancel ? "accepted" : "rejected");
    expect((await world.states()).filter((state) => state === "cancelled")).toHaveLength(
      +can.cancel,
    );
    expect((await supplier.read(order)).value?.segments ?? []).toEqual([]);
  });

  test("a name that cannot be ticketed is refused unsent", async () => {
    const { world, supplier } = await open();
    const travelers = [{ ...SOLO.travelers[0], givenName: "Maria ".repeat(10).trim() }];
    const purchase = { ...(await priced(supplier)), manifest: { ...SOLO, travelers } };
    expect(await supplier[create](purchase)).toMatchObject({
      kind: "rejected",
      reason: "traveler_data",
    });
    expect(await world.callsTo(`${kind}.${create}`)).toEqual([]);
  });

  test("an order that the vendor has not answered is not confirmed until it has", async () => {
    const { world, supplier, purchase, outcome } = await createUnder({ do: "pending", minutes: 5 });
    // Duffel gives no order until it is decided.
    const standing = outcome.order ? statusesOf(outcome.order)[0] : outcome.kind;
    expect(standing).toBe(name === "duffel" ? "unknown" : "requested");
    await world.advance(6);
    const found = (await supplier.find(purchase)).value?.map((order) => statusesOf(order)[0]);
    expect(found).toEqual(can.findByReference ? ["confirmed"] : undefined);
  });

  test.runIf(name !== "duffel").each([
    ["UC", "refused"],
    ["GK", "passive"],
    ["NN", "requested"],
  ])("a first segment in status %s is %s", async (status, expected) => {
    const { outcome } = await createUnder({ do: "status", status, segment: 0 });
    const [first, ...rest] = statusesOf(must("accepted", outcome).order);
    expect([first, ...rest]).toEqual([expected, ...rest.map(() => "confirmed")]);
  });

  describe.runIf(can.findByReference)("after a lost reply", () => {
    test("the order is found once it has landed", async () => {
      const { world, supplier, purchase, outcome } = await createUnder({ do: "late_commit" });
      expect(outcome.kind).toBe("unknown");
      expect(answerOf(await supplier.find(purchase))).toEqual([]);
      await world.advance(60);
      const [{ locator }] = (await world.ledger()).orders;
      expect(answerOf(await supplier.find(purchase))).toMatchObject([{ locator }]);
    });

    test.each(["error_in_200", "http_500", "garbled", "drop_reply"])(
      "a lookup that keeps meeting %s fails, and never says that there is none",
      async (effect) => {
        const { world, supplier, purchase } = await createUnder({ do: "drop_reply" });
        await world.arm({ on: `${kind}.read`, do: effect, times: 9 });
        expect(await supplier.find(purchase)).toMatchObject({ kind: "failed" });
      },
    );
  });
});
