import { z } from "zod";
import { SELLERS } from "../control/fault-table";
import type { Money } from "../control/schema";
import { memoize } from "../support/lazy";
import { sum } from "../support/lists";
import { addDays, daysBetween } from "../support/time";
import { type Hotel, hotelSchema } from "./properties";

export const LONGEST_STAY_NIGHTS = 99;

export const roomCodeSchema = z.enum(["standard", "double", "family"]);
export const ROOMS = {
  standard: { name: "Standard King Room", beds: "King", sleeps: 2, priceFactor: 1 },
  double: { name: "Superior Room, Two Queen Beds", beds: "Queen", sleeps: 4, priceFactor: 1.07 },
  family: { name: "Family Suite", beds: "Queen", sleeps: 6, priceFactor: 1.55 },
} as const;

export const planCodeSchema = z.enum([
  "pay_at_hotel",
  "deposit",
  "prepaid_flexible",
  "nonrefundable",
  "breakfast",
]);
export type PlanCode = z.infer<typeof planCodeSchema>;
export const PLANS = {
  pay_at_hotel: { name: "Flexible, pay at the hotel", isPrepaid: false, priceFactor: 1 },
  deposit: { name: "Flexible, first night in advance", isPrepaid: false, priceFactor: 1 },
  prepaid_flexible: { name: "Prepaid, free cancellation", isPrepaid: true, priceFactor: 0.97 },
  nonrefundable: { name: "Prepaid, non-refundable", isPrepaid: true, priceFactor: 0.87 },
  breakfast: { name: "Prepaid with breakfast, free cancellation", isPrepaid: true, priceFactor: 1 },
} as const;

export const rateCodeSchema = z.string().regex(/^[A-Za-z0-9]{1,40}$/);

/** A stay as it is asked of one supplier. */
const staySchema = z.object({
  supplier: z.enum(SELLERS),
  checkIn: z.iso.date(),
  checkOut: z.iso.date(),
  rooms: z.int().min(1),
  /** In each room. */
  guests: z.int().min(1),
  currency: z.string(),
});
export type Stay = z.infer<typeof staySchema>;

export const rateChoiceSchema = z.object({
  stay: staySchema,
  room: roomCodeSchema,
  plan: planCodeSchema,
  /** Set on a private rate: a company's code, or a group's. */
  code: z.string().optional(),
});
export type RateChoice = z.infer<typeof rateChoiceSchema>;

/** A mandatory charge that is collected at the property, even on a prepaid rate. */
const levySchema = z.object({
  code: z.enum(["RESORT_FEE", "CITY_TAX", "VALUE_ADDED_TAX", "SERVICE_CHARGE"]),
  unitMinor: z.int(),
  every: z.enum(["night", "stay"]),
  each: z.enum(["room", "guest"]),
});
export type Levy = z.infer<typeof levySchema>;

/** Amounts cover every room and night. */
export const rateSchema = rateChoiceSchema.extend({
  hotel: hotelSchema,
  baseMinor: z.int(),
  taxMinor: z.int(),
  levies: z.array(levySchema),
  /** Absent on a non-refundable rate. */
  freeUntilMs: z.number().optional(),
  /** What still comes back after that, earliest first. */
  partialRefunds: z.array(z.object({ untilMs: z.number(), minor: z.int() })).optional(),
});
export type Rate = z.infer<typeof rateSchema>;

export const nightsOf = memoize(({ checkIn, checkOut }: Stay): readonly string[] =>
  Array.from({ length: daysBetween(checkIn, checkOut) }, (_, n) => addDays(checkIn, n)),
);

/** Names all that one supplier sells of a hotel for some dates. */
export const stayKey = (hotel: Hotel, { supplier, checkIn, checkOut }: Stay): string =>
  `${supplier}|${hotel.serial}|${checkIn}|${checkOut}`;

export const rateKey = (hotel: Hotel, { stay, room, plan, code }: RateChoice): string =>
  `${stayKey(hotel, stay)}|${room}|${plan}${code ? `|${code}` : ""}`;

export function feeMinor({ levies, stay }: Rate): number {
  const counts = {
    night: daysBetween(stay.checkIn, stay.checkOut),
    stay: 1,
    room: stay.rooms,
    guest: stay.rooms * stay.guests,
  };
  return sum(levies.map(({ unitMinor, every, each }) => unitMinor * counts[every] * counts[each]));
}

export const afterTaxMinor = ({ baseMinor, taxMinor }: Rate): number => baseMinor + taxMinor;

/** Everything that the guest will pay, the fee at the property included. */
export const rateTotal = (rate: Rate): Money => ({
  minor: afterTaxMinor(rate) + feeMinor(rate),
  currency: rate.stay.currency,
});

export const perNight = (minor: number, { stay }: Rate): number =>
  Math.round(minor / daysBetween(stay.checkIn, stay.checkOut));

/** What the hotel keeps once cancelling is no longer free: one night, or all that was prepaid. */
export function penaltyMinor(rate: Rate): number {
  return PLANS[rate.plan].isPrepaid ? afterTaxMinor(rate) : perNight(afterTaxMinor(rate), rate);
}

/** What the hotel keeps of a stay that is cancelled at this time. */
export function keptMinor(rate: Rate, atMs: number): number {
  if (atMs <= (rate.freeUntilMs ?? 0)) return 0;
  if (!rate.partialRefunds) return penaltyMinor(rate);
  const refund = rate.partialRefunds.find(({ untilMs }) => atMs <= untilMs);
  return afterTaxMinor(rate) - (refund?.minor ?? 0);
}

/** What is paid on booking. */
export const advanceMinor = (rate: Rate): number =>
  rate.plan === "pay_at_hotel" ? 0 : penaltyMinor(rate);
