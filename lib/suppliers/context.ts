import type { Agency } from "@/lib/platform/supplier-settings";
import type { Money } from "@/lib/travel/money";

export type Limits = {
  readMs: number;
  writeMs: number;
  /** For one search, however many calls it takes. */
  searchMs: number;
  callsPerSecond?: number;
};

/** What every adapter is given, beside its own credentials. */
export type AdapterContext = {
  agency: Agency;
  limits: Limits;
  now(): Date;
  /** Null where the agency has no rate. */
  exchange(money: Money, currency: string): Money | null;
};
