import { z } from "zod";

export const moneySchema = z.object({
  minor: z.number().int(),
  currency: z.string().regex(/^[A-Z]{3}$/),
});
export type Money = z.infer<typeof moneySchema>;

// ISO 4217 exponents. Intl is no source for them: it reports how a locale rounds for display.
const NO_DECIMALS = "BIF CLP DJF GNF ISK JPY KMF KRW PYG RWF UGX VND VUV XAF XOF XPF".split(" ");
const THREE_DECIMALS = "BHD IQD JOD KWD LYD OMR TND".split(" ");

export function decimalsOf(currency: string): number {
  if (NO_DECIMALS.includes(currency)) return 0;
  return THREE_DECIMALS.includes(currency) ? 3 : 2;
}

export function zero(currency: string): Money {
  return { minor: 0, currency };
}

/** Reads "12.5", ".00" or 12.5 exactly. Null when it is no amount, or finer than the currency. */
export function parseMoney(amount: string | number, currency: string): Money | null {
  const match = /^(-?)(\d*)(?:\.(\d*))?$/.exec(String(amount).trim());
  if (!match) return null;
  const [, sign = "", whole = "", fraction = ""] = match;
  const decimals = decimalsOf(currency);
  if (whole + fraction === "" || /[1-9]/.test(fraction.slice(decimals))) return null;
  const magnitude = Number(whole + fraction.slice(0, decimals).padEnd(decimals, "0"));
  if (!Number.isSafeInteger(magnitude)) return null;
  return { minor: sign && magnitude ? -magnitude : magnitude, currency };
}

export function toDecimal({ minor, currency }: Money): string {
  const decimals = decimalsOf(currency);
  const digits = String(Math.abs(minor)).padStart(decimals + 1, "0");
  const cut = digits.length - decimals;
  return `${minor < 0 ? "-" : ""}${digits.slice(0, cut)}${decimals ? "." : ""}${digits.slice(cut)}`;
}

/** Whole amounts drop their decimals: "$350", "$412.60". */
export function formatMoney(money: Money, locale: string, isInColumn = false): string {
  const decimals = decimalsOf(money.currency);
  // In a column of figures a round one keeps its cents, so that the digits line up.
  const shown = !isInColumn && money.minor % 10 ** decimals === 0 ? 0 : decimals;
  return new Intl.NumberFormat(locale, {
    style: "currency",
    currency: money.currency,
    minimumFractionDigits: shown,
    maximumFractionDigits: shown,
  }).format(money.minor / 10 ** decimals);
}

export function add(a: Money, b: Money): Money {
  if (a.currency !== b.currency) throw new Error(`Cannot add ${b.currency} to ${a.currency}`);
  return { minor: a.minor + b.minor, currency: a.currency };
}

export function subtract(a: Money, b: Money): Money {
  return add(a, { minor: -b.minor, currency: b.currency });
}

export function sum(amounts: readonly Money[], currency: string): Money {
  return amounts.reduce(add, zero(currency));
}

export function times(money: Money, count: number): Money {
  return { minor: money.minor * count, currency: money.currency };
}

/** Rounds up, so that a share of a price is never understated to a traveler or a cap. */
export function divide(money: Money, count: number): Money {
  return { minor: Math.ceil(money.minor / count), currency: money.currency };
}

export function sameMoney(a: Money, b: Money): boolean {
  return a.minor === b.minor && a.currency === b.currency;
}
