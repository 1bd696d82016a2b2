import type { Seller } from "../control/fault-table";
import { addDays, daysBetween } from "../support/time";
import { hasStock } from "../world/market";
import { hasLapsed, issueVoucher, readVoucher } from "../world/vouchers";
import type { World } from "../world/world";
import { findHotel, type Hotel } from "./properties";
import {
  planCodeSchema,
  type Rate,
  type RateChoice,
  rateChoiceSchema,
  rateKey,
  rateTotal,
  roomCodeSchema,
} from "./rates";

const FIRST_DAY = "1900-01-01";
const KEY_SHAPE =
  /^([A-Z]{3})(\d{1,10})X(\d{1,6})X(\d\d?)X(\d\d?)X(\d\d?)X(\d)X(\d)X(\d+)(?:C(\w+))?$/;

type KeyedRate = { hotel: Hotel; choice: RateChoice; shownMinor: number };

/** A rate and its price in capitals and digits, which every supplier's ids allow. */
export function rateKeyOf(rate: Rate): string {
  const { checkIn, checkOut, rooms, guests, currency } = rate.stay;
  const fields = [
    rate.hotel.serial,
    daysBetween(FIRST_DAY, checkIn),
    daysBetween(checkIn, checkOut),
    rooms,
    guests,
    roomCodeSchema.options.indexOf(rate.room),
    planCodeSchema.options.indexOf(rate.plan),
    rateTotal(rate).minor,
  ];
  return currency + fields.join("X") + (rate.code ? `C${rate.code}` : "");
}

export function readRateKey(world: World, supplier: Seller, key: string): KeyedRate | undefined {
  const [, currency, ...digits] = key.match(KEY_SHAPE) ?? [];
  const code = digits.pop();
  const [serial = -1, day = 0, nights = 0, rooms, guests, room = 0, plan = 0, shownMinor = 0] =
    digits.map(Number);
  const checkIn = addDays(FIRST_DAY, day);
  const choice = rateChoiceSchema.safeParse({
    stay: { supplier, checkIn, checkOut: addDays(checkIn, nights), rooms, guests, currency },
    room: roomCodeSchema.options[room],
    plan: planCodeSchema.options[plan],
    code,
  }).data;
  const hotel = nights > 0 && hasStock(world, supplier) ? findHotel(world.seed, serial) : undefined;
  return choice && hotel && { hotel, choice, shownMinor };
}

export const quoteKeyOf = (world: World, rate: Rate): string =>
  issueVoucher(world, rateKeyOf(rate), rateKey(rate.hotel, rate));

export function readQuoteKey(
  world: World,
  supplier: Seller,
  key: string,
): (KeyedRate & { hasLapsed: boolean; serial: number }) | undefined {
  const voucher = readVoucher(key);
  const keyed = voucher && readRateKey(world, supplier, voucher.key);
  if (!keyed) return undefined;
  const offerKey = rateKey(keyed.hotel, keyed.choice);
  return { ...keyed, serial: voucher.serial, hasLapsed: hasLapsed(world, voucher, offerKey) };
}
