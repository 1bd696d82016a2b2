import type { Money } from "../control/schema";

/** Round figures that never move: a sandbox price must be repeatable, not current. */
// biome-ignore format: a table
const UNITS_PER_DOLLAR = new Map(Object.entries({
  USD: 1, EUR: 0.92, GBP: 0.79, CAD: 1.37, AUD: 1.52, NZD: 1.66, CHF: 0.88, JPY: 150, KRW: 1380,
  CNY: 7.2, HKD: 7.8, SGD: 1.34, INR: 84, THB: 35, AED: 3.67, MXN: 18.5, BRL: 5.5, ZAR: 18.2,
  SEK: 10.5, NOK: 10.8, DKK: 6.9, PLN: 4, KWD: 0.31,
}));
const DIGITS: Readonly<Record<string, number>> = { JPY: 0, KRW: 0, KWD: 3 };

const digitsOf = (currency: string): number => DIGITS[currency] ?? 2;

/** The currency that a supplier answers in: the one asked for, if it deals in it. */
export function sellingCurrency(asked: string | undefined): string {
  return asked && UNITS_PER_DOLLAR.has(asked) ? asked : "USD";
}

export function minorFromDollars(dollars: number, currency: string): number {
  return Math.round(dollars * (UNITS_PER_DOLLAR.get(currency) ?? 1) * 10 ** digitsOf(currency));
}

export function decimal(minor: number, currency: string): string {
  const digits = digitsOf(currency);
  return (minor / 10 ** digits).toFixed(digits);
}

export const decimalOf = (money: Money): string => decimal(money.minor, money.currency);

export function minorFromDecimal(amount: string, currency: string): number {
  return Math.round(Number(amount) * 10 ** digitsOf(currency));
}

// biome-ignore format: a table
const COUNTRIES_BY_CURRENCY = Object.entries({
  EUR: "FR DE IT ES PT NL BE AT IE FI GR", GBP: "GB", CHF: "CH", JPY: "JP", KRW: "KR", KWD: "KW",
  CAD: "CA", AUD: "AU", MXN: "MX", BRL: "BR", INR: "IN", THB: "TH",
});

export const currencyOfCountry = (country: string): string | undefined =>
  COUNTRIES_BY_CURRENCY.find(([, countries]) => countries.split(" ").includes(country))?.[0];
