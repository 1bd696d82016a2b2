import { z } from "zod";
import type { Cabin } from "../flights/fare-families";
import type { TravelerType } from "../flights/fares";

export const passengerCodeSchema = z
  .string()
  .regex(/^(ADT|CNN|CHD|C\d\d|INF|INS)$/, "expected ADT, CNN, C and an age, INF or INS");

export function travelerTypeOf(passengerCode: string): TravelerType {
  if (passengerCode === "INF") return "infant";
  return passengerCode === "ADT" || Number(passengerCode.slice(1)) >= 12 ? "adult" : "child";
}

export const CABIN_CODES: Readonly<Record<Cabin, string>> = {
  economy: "Y",
  premium_economy: "S",
  business: "C",
  first: "F",
};

/** Every sandbox hotel is independent, and is filed under one made-up chain. */
export const HOTEL_CHAIN = { ChainCode: "ZZ", ChainName: "Independent Hotels" };

const GLOBAL_ID_BASE = 100_000_000;

export const globalHotelId = (serial: number): string => String(GLOBAL_ID_BASE + serial);
export const sabreHotelId = (serial: number): string => String(serial + 1);

/** The two kinds of id are not interchangeable: one read as the other is another hotel, or none. */
export function serialOfHotelCode(code: string, context: "GLOBAL" | "SABRE"): number {
  return Number(code) - (context === "GLOBAL" ? GLOBAL_ID_BASE : 1);
}
