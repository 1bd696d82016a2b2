import { formatMoney, type Money } from "@/lib/travel/money";

export const written = (amount: Money): string => formatMoney(amount, "en-US");

/** Sums in several currencies are never added to each other. */
export const writtenSums = (sums: Money[]): string => sums.map(written).join(" + ") || "Nothing";
