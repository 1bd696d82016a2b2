import { z } from "zod";

export const familyCodeSchema = z.enum([
  "BASIC",
  "UNBRANDED",
  "MAIN",
  "FLEX",
  "PREMIUM",
  "BUSINESS",
  "FIRST",
]);
export type FamilyCode = z.infer<typeof familyCodeSchema>;
export type Cabin = "economy" | "premium_economy" | "business" | "first";

type Family = {
  /** Null for the fare that is filed with no brand. */
  brand: string | null;
  cabin: Cabin;
  /** Each family has its own class, which is all that a GDS is told when it sells a seat. */
  bookingClass: string;
  checkedBags: number;
  isRefundable: boolean;
  priceFactor: number;
};

const family = (
  brand: string | null,
  cabin: Cabin,
  bookingClass: string,
  checkedBags: number,
  isRefundable: boolean,
  priceFactor: number,
): Family => ({ brand, cabin, bookingClass, checkedBags, isRefundable, priceFactor });

export const FAMILIES: Readonly<Record<FamilyCode, Family>> = {
  BASIC: family("BASIC", "economy", "N", 0, false, 0.82),
  UNBRANDED: family(null, "economy", "T", 0, false, 0.9),
  MAIN: family("MAIN", "economy", "K", 1, false, 1),
  FLEX: family("FLEX", "economy", "Y", 2, true, 1.65),
  PREMIUM: family("PREMIUM ECONOMY", "premium_economy", "W", 2, false, 2.1),
  BUSINESS: family("BUSINESS", "business", "J", 2, true, 4.2),
  FIRST: family("FIRST", "first", "F", 3, true, 7),
};

export function familyOfClass(bookingClass: string): FamilyCode | undefined {
  return familyCodeSchema.options.find((code) => FAMILIES[code].bookingClass === bookingClass);
}

export const fareBasisOf = (code: FamilyCode): string =>
  `${FAMILIES[code].bookingClass}A7${FAMILIES[code].isRefundable ? "RF" : "NR"}`;
