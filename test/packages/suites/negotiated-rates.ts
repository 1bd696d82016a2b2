import { expect, test } from "vitest";
import { type chatsIn, confirm } from "../../conversation/chats";
import { giveNames, setPricing } from "./support";

const STAY = "a hotel in Chicago from May 3 to May 5";

const negotiated = (view) =>
  view.options.filter(({ listing }) => listing.privateRate?.kind === "negotiated");
const pricesOf = (view) => view.options.map(({ name, total }) => [name, total.minor]);

export function negotiatedRates(open: ReturnType<typeof chatsIn>) {
  test.each([
    ["sabre", " acm "],
    ["duffel", "nre_0000Acme"],
  ])(
    "a code at %s gets past the cache, is booked at its price, and stays in its organization",
    async (supplier, code) => {
      const context = await open({ suppliers: [supplier] });
      const { world, converse, billed } = context;
      const before = await context.chat.say(STAY);
      const publicOffers = await world.offers();
      const searches = await billed();
      expect(negotiated(before)).toEqual([]);

      await setPricing(context, { rateCodes: [{ supplier, code }] });
      const chat = await converse();
      const [rate] = negotiated(await chat.say(STAY));
      expect(await billed()).toEqual([...searches, `${supplier} hotel.search`].sort());
      const publicTotals = publicOffers
        .filter(({ propertyId }) => propertyId === rate.propertyId)
        .map(({ total }) => total.minor);
      expect(rate.total.minor).toBeLessThan(Math.min(...publicTotals));
      expect(publicTotals).not.toEqual([]);

      const booked = await confirm(
        chat,
        await giveNames(chat, await chat.act({ type: "select", optionIds: [rate.id] })),
      );
      expect((await world.ledger()).orders).toMatchObject([
        { state: "confirmed", total: rate.total },
      ]);
      expect(JSON.stringify([booked, await chat.audit()])).not.toContain(
        code.trim().replace("acm", "ACM"),
      );

      const other = await open({ suppliers: [supplier] });
      expect(pricesOf(await other.chat.say(STAY))).toEqual(pricesOf(before));
    },
  );
}
