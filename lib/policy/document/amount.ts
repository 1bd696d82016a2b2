import { type Money, parseMoney } from "@/lib/travel/money";

const MARKS: Record<string, RegExp> = {
  USD: /US ?\$|\$|DOLLARS?/,
  EUR: /€|EUROS?/,
  GBP: /£|POUNDS?/,
  JPY: /¥|YEN/,
};

/** Each way to write a number that can be read in only one way. "1.200" is none of them. */
const NUMBERS = [
  /^(?<whole>\d+)(?:[.,](?<fraction>\d{1,2}))?$/,
  /^(?<whole>[1-9]\d{0,2}(?:,\d{3})+)(?:\.(?<fraction>\d{1,2}))?$/,
  /^(?<whole>[1-9]\d{0,2}(?:[ ']\d{3})+)(?:[.,](?<fraction>\d{1,2}))?$/,
  /^(?<whole>[1-9]\d{0,2}(?:\.\d{3})+),(?<fraction>\d{1,2})$/,
];

/** Reads 350, "$350" and "1,200.50 USD". A sentence says why anything else is refused. */
export function readAmount(written: string | number, currency: string): Money | string {
  const digits = String(written)
    .normalize("NFKC")
    .toUpperCase()
    .replace(MARKS[currency] ?? currency, "")
    .replace(currency, "")
    .trim();
  const parts = NUMBERS.map((form) => form.exec(digits)?.groups).find(Boolean);
  const money =
    parts && parseMoney(`${parts.whole?.replace(/\D/g, "")}.${parts.fraction ?? ""}`, currency);
  if (money?.minor) return money;
  if (/^\d{1,3}\.\d{3}$/.test(digits)) {
    const [large, small] = [digits.replace(".", ""), Number(digits)];
    return `"${written}" could be ${large} or ${small}. Write it without a thousands separator.`;
  }
  return `"${written}" is not a clear amount of ${currency} above zero. Write one such as 350.`;
}
