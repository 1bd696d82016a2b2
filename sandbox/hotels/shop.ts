import type { Effect } from "../control/fault-table";
import { drawInt } from "../support/draw";
import { sortBy, uniqueBy } from "../support/lists";
import { wallTime } from "../support/time";
import { hasStock, isSoldOut, markupOf, noteServed, noteTrouble, unitsSold } from "../world/market";
import type { World } from "../world/world";
import { percentOff } from "./agreements";
import {
  flexiblePlanOf,
  isFull,
  ownCurrencyOf,
  priceRate,
  sellsBreakfast,
  withSteppedRefunds,
} from "./pricing";
import { type Hotel, propertyIdOf } from "./properties";
import {
  nightsOf,
  PLANS,
  type PlanCode,
  perNight,
  type Rate,
  type RateChoice,
  ROOMS,
  rateKey,
  rateTotal,
  roomCodeSchema,
  type Stay,
  stayKey,
} from "./rates";

export const roomKeys = (hotel: Hotel, { stay, room }: RateChoice): string[] =>
  nightsOf(stay).map((night) => `${hotel.serial}|${room}|${night}`);

export function roomsLeft(world: World, hotel: Hotel, choice: RateChoice): number {
  if (choice.stay.guests > ROOMS[choice.room].sleeps) return 0;
  const keys = [stayKey(hotel, choice.stay), rateKey(hotel, choice)];
  if (isFull(world.seed, hotel, choice.stay) || keys.some((key) => isSoldOut(world, key))) return 0;
  const rooms = 8 + drawInt(30, world.seed, choice.room, hotel.serial);
  return rooms - Math.max(...roomKeys(hotel, choice).map((key) => unitsSold(world, key)));
}

function currentRate(world: World, hotel: Hotel, choice: RateChoice): Rate {
  const markup =
    markupOf(world, stayKey(hotel, choice.stay)) * markupOf(world, rateKey(hotel, choice));
  const share = 1 - (percentOff(world, hotel, choice) ?? 0) / 100;
  const rate = priceRate(world.seed, hotel, choice, markup * share);
  const mayStep = choice.stay.supplier === "duffel" && choice.plan !== "nonrefundable";
  return mayStep && world.has("stepped_refunds") ? withSteppedRefunds(rate) : rate;
}

function plansOnSale(world: World, hotel: Hotel, stay: Stay): PlanCode[] {
  const flexible = [flexiblePlanOf(world.seed, hotel, stay.supplier)];
  if (sellsBreakfast(world.seed, hotel)) flexible.push("breakfast");
  const { hotelRates } = world.settings;
  if (hotelRates === "flexible") return flexible;
  return hotelRates === "nonrefundable" ? ["nonrefundable"] : [...flexible, "nonrefundable"];
}

const hasBegun = (world: World, hotel: Hotel, stay: Stay): boolean =>
  stay.checkIn < wallTime(world.nowMs(), hotel.zone).date;

const isHonoured = (world: World, hotel: Hotel, choice: RateChoice): boolean =>
  percentOff(world, hotel, choice) !== undefined;

/** Every rate that a hotel can sell for a stay, cheapest first: public, or under these codes. */
export function ratesOnSale(world: World, hotel: Hotel, asked: Stay, codes: string[] = []): Rate[] {
  const ownCurrency = ownCurrencyOf(world.seed, hotel);
  const isListed =
    hasStock(world, asked.supplier) && (!ownCurrency || asked.supplier === "amadeus");
  if (!isListed || hasBegun(world, hotel, asked)) return [];
  const stay = ownCurrency ? { ...asked, currency: ownCurrency } : asked;
  const rates = roomCodeSchema.options
    .flatMap((room) => plansOnSale(world, hotel, stay).map((plan) => ({ stay, room, plan })))
    .flatMap((choice) => [choice, ...codes.map((code) => ({ ...choice, code }))])
    .filter((choice) => isHonoured(world, hotel, choice))
    .filter((choice) => roomsLeft(world, hotel, choice) >= stay.rooms)
    .map((choice) => currentRate(world, hotel, choice));
  return sortBy(rates, (rate) => rateTotal(rate).minor);
}

export const bestOfEachPlan = (rates: Rate[]): Rate[] => uniqueBy(rates, ({ plan }) => plan);

export function noteServedRate(world: World, rate: Rate): void {
  const { supplier, rooms } = rate.stay;
  const total = rateTotal(rate);
  noteServed(world, rateKey(rate.hotel, rate), {
    kind: "hotel",
    supplier,
    name: rate.hotel.name,
    total,
    propertyId: propertyIdOf(rate.hotel),
    nightly: { ...total, minor: perNight(total.minor / rooms, rate) },
    room: ROOMS[rate.room].name,
    refundable: rate.freeUntilMs !== undefined,
    prepaid: PLANS[rate.plan].isPrepaid,
    checkIn: rate.stay.checkIn,
    checkOut: rate.stay.checkOut,
    rooms,
    base: { ...total, minor: rate.baseMinor },
  });
}

type RateCheck = { kind: "available" | "sold_out"; rate: Rate } | { kind: "expired" };

/** Whether a rate can be sold now, and for how much, once a fault has had its effect. */
export function checkRate(
  world: World,
  hotel: Hotel,
  choice: RateChoice,
  effect?: Effect,
): RateCheck {
  noteTrouble(world, rateKey(hotel, choice), effect);
  const isOver = hasBegun(world, hotel, choice.stay) || !isHonoured(world, hotel, choice);
  if (effect === "rate_expired" || isOver) return { kind: "expired" };
  const kind = roomsLeft(world, hotel, choice) >= choice.stay.rooms ? "available" : "sold_out";
  return { kind, rate: currentRate(world, hotel, choice) };
}

/** A call about a whole hotel names no rate, so a fault strikes them all. */
export function ratesUnderFault(
  world: World,
  hotel: Hotel,
  stay: Stay,
  effect?: Effect,
  codes?: string[],
): Rate[] {
  noteTrouble(world, stayKey(hotel, stay), effect);
  return effect === "rate_expired" ? [] : ratesOnSale(world, hotel, stay, codes);
}
