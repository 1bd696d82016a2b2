import type { Seller } from "../control/fault-table";
import { draw, drawBetween, drawInt } from "../support/draw";
import { sum } from "../support/lists";
import { currencyOfCountry, minorFromDollars } from "../support/money";
import { addDays, daysBetween, instantAt } from "../support/time";
import type { Hotel } from "./properties";
import {
  afterTaxMinor,
  type Levy,
  nightsOf,
  PLANS,
  type PlanCode,
  type Rate,
  type RateChoice,
  ROOMS,
  type Stay,
} from "./rates";

/** How far each supplier's price strays from the hotel's own, which is Sabre's. */
const CHANNEL_RANGES = { sabre: [1, 1], amadeus: [0.96, 1.05], duffel: [0.975, 1.04] } as const;

const TRAP_DISCOUNT_DOLLARS = 50;
const TRAP_CHARGE_DOLLARS = 70;
/** For one guest, at each of a hotel's stars. */
const BREAKFAST_DOLLARS = 4;

export function flexiblePlanOf(seed: number, hotel: Hotel, supplier: Seller): PlanCode {
  const luck = draw(seed, "plan", hotel.serial);
  if (luck < 0.15 && supplier !== "sabre") return "deposit";
  return luck < 0.5 ? "pay_at_hotel" : "prepaid_flexible";
}

export const sellsBreakfast = (seed: number, { serial }: Hotel): boolean =>
  draw(seed, "breakfast", serial) < 0.6;

export const isFull = (seed: number, hotel: Hotel, stay: Stay): boolean =>
  draw(seed, "full", stay.checkIn, hotel.serial) < 0.08;

/** A few hotels will not quote in any currency but their country's. */
export function ownCurrencyOf(seed: number, { serial, country }: Hotel): string | undefined {
  return draw(seed, "currency", serial) < 0.08 ? currencyOfCountry(country) : undefined;
}

function leviesOf(seed: number, { serial, stars, country }: Hotel, currency: string): Levy[] {
  const luck = draw(seed, "fee", serial);
  if (stars < 3 || luck >= 0.25) return [];
  const size = drawInt(3, seed, "fee size", serial);
  const unit = (dollars: number): number => minorFromDollars(dollars, currency);
  if (luck < 0.05) {
    return [{ code: "SERVICE_CHARGE", unitMinor: unit(6 + size), every: "stay", each: "guest" }];
  }
  return country === "US" && luck < 0.2
    ? [{ code: "RESORT_FEE", unitMinor: unit(5 * (stars + size)), every: "night", each: "room" }]
    : [{ code: "CITY_TAX", unitMinor: unit(2.5 + size), every: "night", each: "guest" }];
}

function freeUntilMs({ stay, plan }: RateChoice, zone: string): number | undefined {
  if (plan === "nonrefundable") return undefined;
  return instantAt(addDays(stay.checkIn, plan === "pay_at_hotel" ? 0 : -1), 18 * 60, zone);
}

export function withSteppedRefunds(rate: Rate): Rate {
  const daysAhead = (days: number): number =>
    instantAt(addDays(rate.stay.checkIn, -days), 18 * 60, rate.hotel.zone);
  const share = (part: number): number => Math.round(afterTaxMinor(rate) * part);
  const partialRefunds = [
    { untilMs: daysAhead(5), minor: share(0.75) },
    { untilMs: daysAhead(2), minor: share(0.5) },
  ];
  return { ...rate, freeUntilMs: daysAhead(14), partialRefunds };
}

const isTrap = (seed: number, hotel: Hotel, { supplier }: Stay): boolean =>
  supplier === "amadeus" && hotel.stars === 4 && draw(seed, "trap", hotel.serial) < 0.4;

/** Shows $50 less a room than Sabre before tax, and leaves $20 more than Sabre to pay in all. */
function springTrap(rate: Rate): Rate {
  const { rooms, currency } = rate.stay;
  const once = { every: "stay", each: "room" } as const;
  return {
    ...rate,
    baseMinor: rate.baseMinor - rooms * minorFromDollars(TRAP_DISCOUNT_DOLLARS, currency),
    taxMinor: 0,
    levies: [
      ...rate.levies,
      { code: "VALUE_ADDED_TAX", unitMinor: rate.taxMinor / rooms, ...once },
      {
        code: "SERVICE_CHARGE",
        unitMinor: minorFromDollars(TRAP_CHARGE_DOLLARS, currency),
        ...once,
      },
    ],
  };
}

const A_FRIDAY = "1970-01-02";
const isWeekendNight = (night: string): boolean => daysBetween(A_FRIDAY, night) % 7 < 2;

export function priceRate(seed: number, hotel: Hotel, choice: RateChoice, markup: number): Rate {
  const { stay, room, plan, code } = choice;
  const hasTrap = isTrap(seed, hotel, stay);
  const [low, high] = CHANNEL_RANGES[hasTrap ? "sabre" : stay.supplier];
  const usual =
    hotel.nightlyDollars *
    ROOMS[room].priceFactor *
    PLANS[plan].priceFactor *
    (1 + 0.08 * Math.max(0, stay.guests - 2)) *
    drawBetween(low, high, seed, stay.supplier, hotel.serial) *
    markup;
  const demand = (night: string): number =>
    drawBetween(0.94, 1.08, seed, night, hotel.serial) * (isWeekendNight(night) ? 1.08 : 1);
  const board = plan === "breakfast" ? BREAKFAST_DOLLARS * hotel.stars * stay.guests * markup : 0;
  const roomDollars = sum(nightsOf(stay).map((night) => Math.round(usual * demand(night) + board)));
  const taxRate = (9 + drawInt(8, "tax", hotel.country)) / 100;
  const rate = {
    stay,
    room,
    plan,
    ...(code && { code }),
    hotel,
    baseMinor: stay.rooms * minorFromDollars(roomDollars, stay.currency),
    taxMinor: stay.rooms * minorFromDollars(roomDollars * taxRate, stay.currency),
    levies: leviesOf(seed, hotel, stay.currency),
    freeUntilMs: freeUntilMs(choice, hotel.zone),
  };
  return hasTrap ? springTrap(rate) : rate;
}
