import { z } from "zod";
import { type Money, parseMoney } from "@/lib/travel/money";
import type { Offer } from "@/lib/travel/offer";
import { type Instant, instantSchema } from "@/lib/travel/time";
import { inZone } from "@/lib/travel/zones";
import type { Failed, FailureCause, Read } from "./outcomes";

export function ok<T>(value: T): Read<T> {
  return { kind: "ok", value };
}

export function failed(cause: FailureCause, detail?: string): Failed {
  return detail ? { kind: "failed", cause, detail } : { kind: "failed", cause };
}

export const UNREADABLE = failed("unreadable_reply");

export const amountSchema = z.union([z.string(), z.number()]);

/** A list that keeps the items which fit the schema. An absent list is empty. */
export function lenientList<T>(item: z.ZodType<T>): z.ZodType<T[]> {
  return z
    .array(z.unknown())
    .default([])
    .transform((items) => items.flatMap((each) => item.safeParse(each).data ?? []));
}

/** One unreadable entry is left out. If all are, the reply does not say that there are none. */
export function readableOf<T>(entries: readonly (T | null)[]): Read<T[]> {
  const readable = entries.filter((entry) => entry !== null);
  return entries.length > 0 && readable.length === 0 ? UNREADABLE : ok(readable);
}

export function isComplete<T>(items: (T | null | undefined)[]): items is T[] {
  return items.every((item) => item !== null && item !== undefined);
}

export function isFilled<T>(items: T[]): items is [T, ...T[]] {
  return items.length > 0;
}

export function moneyOf(amount: string | number | undefined, currency: string): Money | null {
  const money = amount === undefined ? null : parseMoney(amount, currency);
  return money && money.minor >= 0 ? money : null;
}

// Most times have none, and a refusal by the schema is slow.
const HAS_OFFSET = /(Z|[+-]\d\d:\d\d)$/;

/** A time with an offset as it is; one without in the given zone. A bare day is its start. */
export function instantOf(written: string, timeZone: string | undefined): Instant | null {
  if (HAS_OFFSET.test(written) && instantSchema.safeParse(written).success) return written;
  if (!timeZone) return null;
  try {
    return inZone(written, timeZone);
  } catch {
    return null;
  }
}

export function earliest(instants: readonly (Instant | null | undefined)[]): Instant | undefined {
  return instants
    .filter((instant) => typeof instant === "string")
    .sort((a, b) => Date.parse(a) - Date.parse(b))[0];
}

/** The readable offers. A key names one offer, so of those that share one the cheapest is kept. */
export function offerList<O extends Offer>(entries: readonly (O | null)[]): Read<O[]> {
  const offers = readableOf(entries);
  if (offers.kind === "failed") return offers;
  const kept = new Map<string, O>();
  for (const offer of offers.value) {
    const rival = kept.get(offer.key);
    if (!rival || offer.price.total.minor < rival.price.total.minor) kept.set(offer.key, offer);
  }
  return ok([...kept.values()]);
}

/** Reservation systems write in capitals: "HARBOR PINE INN" gives "Harbor Pine Inn". */
export function inTitleCase(text: string): string {
  if (text !== text.toUpperCase()) return text;
  return text.toLowerCase().replace(/(?<![\p{L}\p{N}'])\p{L}/gu, (first) => first.toUpperCase());
}

/** "insufficient_balance (request F0J5ZCaJ)": what the supplier's support needs to find a call. */
export function detailOf(code: string, requestId: string | undefined): string {
  return requestId ? `${code} (request ${requestId})`.trimStart() : code;
}
