import type { Money } from "@/lib/travel/money";
import type { HotelOffer, Price } from "@/lib/travel/offer";
import { moneyOf } from "./parsing";

type Stated = { amount?: string | number | null; currency?: string | null; percent?: number };

/**
 * The commission that a rate states. A percentage is taken of the price before tax, and rounded
 * down. Anything doubtful counts as none, so that no saving is funded by money that may not come.
 */
export function commissionOn({ total, lines }: Price, stated: Stated): Money | undefined {
  const { amount, percent = 0 } = stated;
  const { currency } = total;
  const base = lines.find(({ kind }) => kind === "base")?.amount.minor ?? 0;
  const isComparable = (stated.currency ?? currency) === currency;
  const exact = isComparable ? moneyOf(amount ?? undefined, currency) : null;
  const minor = exact?.minor ?? Math.floor((base * percent) / 100);
  return minor > 0 && minor < base ? { minor, currency } : undefined;
}

/** Marks an offer that a code unlocked. */
export function underCode(
  code: string | null | undefined,
): Pick<HotelOffer, "rateCode" | "privateRate"> {
  return code ? { rateCode: code, privateRate: { kind: "negotiated" } } : {};
}
