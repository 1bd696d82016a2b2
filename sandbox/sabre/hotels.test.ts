import { describe, expect, test } from "vitest";
import { AmadeusClient } from "../testing/amadeus";
import { plansOf, SabreClient, UNION_SQUARE } from "../testing/sabre";
import { sandboxForTests } from "../testing/world";

const sandbox = sandboxForTests();
const FAMILY = { Adults: 2, Children: 2, ChildAges: "6,9" };

async function setUp(options = {}) {
  const world = await sandbox.world(options);
  return { world, sabre: await SabreClient.signIn(world) };
}

const nameOf = ({ HotelInfo }) => HotelInfo.HotelName;
function propertyIdOf({ name, geoCode: { latitude, longitude } }) {
  const slug = name.toLowerCase().replace(/\W+/g, "-");
  return `${slug}@${latitude.toFixed(2)},${longitude.toFixed(2)}`;
}
const termsOf = (plan) => plan.ConvertedRateInfo;
const isRefundable = (plan) => termsOf(plan).CancelPenalties.CancelPenalty[0].Refundable;
const noticeOf = ({ ApplicationResults: { Warning, Error: errors } }) =>
  (Warning ?? errors)?.[0].SystemSpecificResults[0].Message[0].code;
const hotelsUnder = (offers, dollars) =>
  new Set(offers.filter(({ nightly }) => nightly.minor < dollars * 100).map(({ name }) => name));

describe("inventory", () => {
  test("several hotels stand by Central Park, some under $250 and some over $350", async () => {
    const { world, sabre } = await setUp();
    const hotels = await sabre.hotels([40.7829, -73.9654], 1.5);
    const offers = await world.offers();
    expect(hotelsUnder(offers, 250).size).toBeGreaterThanOrEqual(3);
    expect(hotelsUnder(offers, 350).size).toBeLessThan(hotels.length);
  });

  test("a family of four can stay in Costa Rica for under $200", async () => {
    const { world, sabre } = await setUp();
    await sabre.hotels([10.47, -84.645], 10, {}, FAMILY);
    expect(hotelsUnder(await world.offers(), 200).size).toBeGreaterThanOrEqual(3);
  });

  test("a hotel is the same whichever centre the search used", async () => {
    const { sabre } = await setUp();
    const [hotel] = await sabre.hotels();
    const fromAfar = await sabre.hotels([37.8, -122.41], 5, { PageSize: 200 });
    const same = fromAfar.find((each) => nameOf(each) === nameOf(hotel));
    expect(same.HotelInfo.LocationInfo).toEqual(hotel.HotelInfo.LocationInfo);
    expect(same.HotelRateInfo).toEqual(hotel.HotelRateInfo);
  });

  test("pages run nearest first, and only the first is billed", async () => {
    const { world, sabre } = await setUp();
    const page = (OffSet) => sabre.hotels(UNION_SQUARE, 5, { PageSize: 5, OffSet });
    const hotels = [...(await page(1)), ...(await page(2))];
    const distances = hotels.map(({ HotelInfo }) => HotelInfo.Distance);
    expect(new Set(hotels.map(nameOf)).size).toBe(10);
    expect(distances).toEqual(distances.toSorted((a, b) => a - b));
    expect((await world.ledger()).calls.map(({ billed }) => billed)).toEqual([true, false]);
  });

  test.each([
    [undefined, [false, true]],
    ["flexible", [true]],
    ["nonrefundable", [false]],
  ])("with hotelRates %s, rates are refundable: %j", async (hotelRates, refundable) => {
    const { sabre } = await setUp({ hotelRates });
    for (const hotel of await sabre.hotels()) {
      expect([...new Set(plansOf(hotel).map(isRefundable))]).toEqual(refundable);
    }
  });

  test("a fee due at the property is outside the rate and inside the served total", async () => {
    const { world, sabre } = await setUp({ hotelRates: "nonrefundable" });
    const hotel = (await sabre.hotels()).find((each) => termsOf(plansOf(each)[0]).Fees);
    const { AmountAfterTax, Fees, AdditionalFeesInclusive } = termsOf(plansOf(hotel)[0]);
    const served = (await world.offers()).find(({ name }) => name === nameOf(hotel));
    expect(AdditionalFeesInclusive).toBe(false);
    expect(served.total.minor).toBe(Math.round(AmountAfterTax * 100 + Fees.Amount * 100));
  });

  test("a search by name finds a hotel far from the centre", async () => {
    const { sabre } = await setUp();
    const [acrossTheBay] = await sabre.hotels([37.8044, -122.2708]);
    const HotelPref = { HotelName: nameOf(acrossTheBay) };
    const found = await sabre.hotels(UNION_SQUARE, 40, { HotelPref });
    expect(found.map(nameOf)).toEqual([nameOf(acrossTheBay)]);
  });

  test("an unknown hotel and a full one get different answers", async () => {
    const { sabre } = await setUp();
    const all = await sabre.hotels(UNION_SQUARE, 5, { PageSize: 100, RateDetailsInd: false });
    const full = all.find(({ HotelRateInfo }) => !HotelRateInfo);
    const details = async (code) => (await sabre.details(code)).body.GetHotelDetailsRS;
    expect(noticeOf(await details(full.HotelInfo.HotelCode))).toBe("WARN.0724");
    expect(noticeOf(await details("100000199"))).toBe("ERR.0392");
  });
});

describe("the Amadeus directory", () => {
  test.each([
    ["a city", [48.8584, 2.2945], "FR"],
    ["a town with a long, accented name", [16.737, -92.638], "MX"],
    ["a beach too small for the place data", [10.299, -85.84], "CR"],
    ["an atoll", [-16.5, -151.74], "PF"],
  ])("finds each hotel that Sabre sells in %s, under one id", async (_place, spot, country) => {
    const { world, sabre } = await setUp({ seed: 7 });
    const amadeus = await AmadeusClient.signIn(world);
    const hotels = await sabre.hotels(spot, 5, { PageSize: 8 });
    expect(hotels.length).toBeGreaterThanOrEqual(3);
    for (const { name, propertyId } of await world.offers()) {
      for (const more of [{}, { countryCode: country }]) {
        const ids = (await amadeus.hotelsNamed(name.toUpperCase(), more)).body.data.map(
          propertyIdOf,
        );
        expect(ids).toContain(propertyId);
      }
    }
  });

  test("a name that no hotel has gets near matches only", async () => {
    const amadeus = await AmadeusClient.signIn(await sandbox.world());
    const { data } = (await amadeus.hotelsNamed("Juniper Palace Chicago")).body;
    expect(data[0].name).toMatch(/Juniper.*Chicago/);
    expect(data[0].relevance).toBeLessThan(100);
    expect((await amadeus.hotelsNamed("Zzyzxq Hotel")).body.data).toEqual([]);
  });
});

describe("booking", () => {
  test("a checked rate is booked, read back and cancelled free", async () => {
    const { world, sabre } = await setUp({ hotelRates: "flexible" });
    const { confirmationId } = (await sabre.book(await sabre.checkedRate())).body;
    expect((await sabre.read(confirmationId)).body.hotels[0].hotelStatusCode).toBe("HK");
    await sabre.cancel(confirmationId);

    const [order] = (await world.ledger()).orders;
    const [{ total, propertyId }] = await world.offers();
    expect(order).toMatchObject({ total, propertyId, reference: "REF1", state: "cancelled" });
    expect(order.penalty).toBeUndefined();
  });

  test("cancelling a non-refundable rate costs what was prepaid", async () => {
    const { world, sabre } = await setUp({ hotelRates: "nonrefundable" });
    const checked = await sabre.checkedRate();
    await sabre.cancel((await sabre.book(checked)).body.confirmationId);
    const prepaidMinor = Math.round(termsOf(plansOf(checked)[0]).AmountAfterTax * 100);
    expect((await world.ledger()).orders[0].penalty.minor).toBe(prepaidMinor);
  });

  test("a rate that sells out at booking stays sold out, and the others stay on sale", async () => {
    const { world, sabre } = await setUp({ faults: [{ on: "hotel.book", do: "sold_out" }] });
    const checked = await sabre.checkedRate();
    const { status, body } = await sabre.book(checked);
    expect([status, body.booking.hotels[0].hotelStatusCode]).toEqual([200, "UC"]);
    expect((await world.ledger()).orders).toMatchObject([
      { locator: body.confirmationId, state: "refused" },
    ]);

    const [lost] = plansOf(checked);
    expect((await sabre.priceCheck(lost)).body.HotelPriceCheckRS.PriceCheckInfo).toBeUndefined();
    const details = await sabre.details(checked.HotelInfo.HotelCode);
    const left = plansOf(details.body.GetHotelDetailsRS.HotelDetailsInfo);
    expect(left).toHaveLength(8);
    expect(left.map(({ RateKey }) => RateKey)).not.toContain(lost.RateKey);
  });

  test("an expired booking key stays expired until the rate is checked again", async () => {
    const { world, sabre } = await setUp({ faults: [{ on: "hotel.book", do: "rate_expired" }] });
    const checked = await sabre.checkedRate();
    for (const { body } of [await sabre.book(checked), await sabre.book(checked)]) {
      expect(body.errors[0].type).toBe("UNABLE_TO_BOOK_HOTEL_EXPIRED_BOOKING_KEY");
    }
    await sabre.book(await sabre.checkedRate());
    expect(await world.states()).toEqual(["confirmed"]);
  });

  test("a price check prices the guests that it restates", async () => {
    const { sabre } = await setUp();
    const [{ RateKey }] = plansOf((await sabre.hotels(UNION_SQUARE, 5, {}, FAMILY))[0]);
    const checkFor = async (Adults) => {
      const RateInfoRef = { RateKey, Rooms: { Room: [{ Index: 1, Adults }] } };
      const { body } = await sabre.call("/v5/hotel/pricecheck", {
        HotelPriceCheckRQ: { RateInfoRef },
      });
      return body.HotelPriceCheckRS.PriceCheckInfo;
    };
    expect(Number((await checkFor(2)).PriceDifference)).toBeLessThan(0);
    expect(await checkFor(5)).toBeUndefined();
  });

  test("a price check reports a rise since the search", async () => {
    const { sabre } = await setUp({ faults: [{ on: "hotel.price", do: "price_up" }] });
    const { PriceChange, PriceDifference } = await sabre.checkedRate();
    expect(PriceChange).toBe(true);
    expect(Number(PriceDifference)).toBeGreaterThan(0);
  });

  test.each([
    [undefined, "confirmed"],
    ["sold_out", "refused"],
  ])("a pending room with then: %s is %s ten minutes later", async (then, state) => {
    const { world, sabre } = await setUp({ faults: [{ on: "hotel.book", do: "pending", then }] });
    await sabre.book(await sabre.checkedRate());
    await world.advance(9);
    expect(await world.states()).toEqual(["pending"]);
    await world.advance(600);
    const [asked, answered] = (await world.ledger()).orders[0].history;
    expect(answered.state).toBe(state);
    expect((Date.parse(answered.at) - Date.parse(asked.at)) / 60_000).toBeCloseTo(10, 1);
  });

  test("a pending room that is cancelled is never confirmed", async () => {
    const { world, sabre } = await setUp({ faults: [{ on: "hotel.book", do: "pending" }] });
    await sabre.cancel((await sabre.book(await sabre.checkedRate())).body.confirmationId);
    await world.advance(60);
    expect(await world.states()).toEqual(["cancelled"]);
  });

  test("a booking that the hotel loses reads as HX", async () => {
    const { world, sabre } = await setUp();
    const locator = (await sabre.book(await sabre.checkedRate())).body.confirmationId;
    await world.control("events", { type: "hotel_lost_booking", locator });
    expect((await sabre.read(locator)).body.hotels[0].hotelStatusCode).toBe("HX");
    expect(await world.states()).toEqual(["cancelled"]);
  });
});
