import { HOUR_MS } from "../support/time";
import { expiriesOf } from "./market";
import type { World } from "./world";

const LIFETIME_MS = HOUR_MS;

/** What a price check hands out: a rate's key, good for booking it for a while. */
type Voucher = { key: string; serial: number; atMs: number; expiries: number };

export function issueVoucher(world: World, key: string, offerKey: string): string {
  return [key, world.increase("vouchers"), world.nowMs(), expiriesOf(world, offerKey)].join("_");
}

export function readVoucher(text: string): Voucher | undefined {
  const [, key, serial, atMs, expiries] = text.match(/^(.+)_(\d+)_(-?\d+)_(\d+)$/) ?? [];
  if (!key) return undefined;
  return { key, serial: Number(serial), atMs: Number(atMs), expiries: Number(expiries) };
}

/** A voucher lapses with time, and whenever its offer is made to expire. */
export function hasLapsed(world: World, voucher: Voucher, offerKey: string): boolean {
  const isSuperseded = voucher.expiries !== expiriesOf(world, offerKey);
  return isSuperseded || world.nowMs() - voucher.atMs > LIFETIME_MS;
}
