import { Hono } from "hono";
import { z } from "zod";
import { badFields, problem } from "../control/problem";
import { draw, drawInt, drawLetters } from "../support/draw";
import { flawsOf, parseJson } from "../support/encoding";
import { HOUR_MS, isoInstant } from "../support/time";
import type { Env } from "../world/gate";
import type { World } from "../world/world";
import { priceRate } from "./pricing";
import { type Hotel, hotelsNear } from "./properties";
import { type Rate, ROOMS, rateTotal } from "./rates";
import { ratesOnSale, roomsLeft } from "./shop";

// The hotels' own sales desks. No supplier has such a call: this stands in for an exchange of
// emails, and so has no faults and no entry in the ledger. A quote is booked through Sabre.

const FEWEST_ROOMS = 5;
const SHARE_WITH_NO_GROUP_RATES = 0.15;
const QUOTE_LIFETIME_MS = 48 * HOUR_MS;
/** How far toward its reserve price a hotel goes in its first answer, its second, and after. */
const CONCESSIONS = [0.35, 0.7, 1];

const enquirySchema = z.object({
  reference: z.string().min(1),
  hotel: z.object({ name: z.string(), latitude: z.number(), longitude: z.number() }),
  checkIn: z.iso.date(),
  checkOut: z.iso.date(),
  rooms: z.int().min(1),
  guestsPerRoom: z.int().min(1),
  roomName: z.string(),
  isRefundable: z.boolean(),
  currency: z.string(),
  /** For all rooms and nights, with every tax and fee. Absent from the first enquiry. */
  bidMinor: z.int().optional(),
});
type Enquiry = z.infer<typeof enquirySchema>;

/** The most that a hotel will take off its public price. More rooms earn more. */
function reservePercent(seed: number, { serial }: Hotel, rooms: number): number {
  if (rooms < FEWEST_ROOMS || draw(seed, "groups", serial) < SHARE_WITH_NO_GROUP_RATES) return 0;
  return 6 + drawInt(15, seed, "reserve", serial) + Math.min(rooms - FEWEST_ROOMS, 8);
}

function publicRateFor(world: World, enquiry: Enquiry): Rate | undefined {
  const { checkIn, checkOut, guestsPerRoom: guests, currency } = enquiry;
  const hotel = hotelsNear(world.seed, enquiry.hotel, 1).find(
    ({ name }) => name.toLowerCase() === enquiry.hotel.name.toLowerCase(),
  );
  const stay = { supplier: "sabre", checkIn, checkOut, rooms: 1, guests, currency } as const;
  return (hotel ? ratesOnSale(world, hotel, stay) : []).find(
    (rate) =>
      ROOMS[rate.room].name.toLowerCase() === enquiry.roomName.toLowerCase() &&
      (rate.freeUntilMs !== undefined) === enquiry.isRefundable &&
      roomsLeft(world, rate.hotel, rate) >= enquiry.rooms,
  );
}

function answer(world: World, enquiry: Enquiry): object {
  const { reference, rooms, bidMinor = 0, checkIn, checkOut, currency } = enquiry;
  const rate = publicRateFor(world, enquiry);
  const reserve = rate ? reservePercent(world.seed, rate.hotel, rooms) : 0;
  if (!rate || reserve === 0) return { status: "declined" };

  const { hotel, room, plan } = rate;
  const round = world.increase(`group talks|${reference}|${hotel.serial}`);
  const mostOff = Math.ceil(reserve * (CONCESSIONS[round - 1] ?? 1));
  const totalAt = (percent: number): number =>
    rooms * rateTotal(priceRate(world.seed, hotel, rate, 1 - percent / 100)).minor;
  // It gives away no more than meets the bid.
  const percents = Array.from({ length: mostOff }, (_, n) => n + 1);
  const percentOff = percents.find((percent) => totalAt(percent) <= bidMinor) ?? mostOff;

  const code = `G${drawLetters(6, world.id, world.increase("group quotes"))}`;
  const expiresAtMs = world.nowMs() + QUOTE_LIFETIME_MS;
  const stay = { serial: hotel.serial, checkIn, checkOut, room, plan };
  world.groupRates.set(code, { ...stay, percentOff, expiresAtMs });
  return {
    status: "quoted",
    total: { minor: totalAt(percentOff), currency },
    rateCode: code,
    expiresAt: isoInstant(expiresAtMs),
  };
}

export const groupSalesRoutes = new Hono<Env>().post("/:world/enquiries", async (http) => {
  const world = http.var.worlds.find(http.req.param("world"));
  if (!world) return problem(404, `No world has the id ${http.req.param("world")}`);
  const enquiry = enquirySchema.safeParse(parseJson(await http.req.text()));
  if (!enquiry.success) return badFields(flawsOf(enquiry.error));
  const reply = answer(world, enquiry.data);
  world.journal.commit();
  return Response.json(reply);
});
