import { z } from "zod";
import type { Quirk } from "../control/quirks";
import { type Change, callSchema, servedOfferSchema } from "../control/schema";
import { groupRateSchema } from "../hotels/agreements";
import { orderSchema } from "../orders/order";
import { intentSchema } from "../stripe/intent";
import { isoInstant } from "../support/time";
import type { Journal } from "./journal";
import {
  armedFaultSchema,
  offerRequestSchema,
  replaySchema,
  type Settings,
  searchRunSchema,
  settingsSchema,
  type Timer,
  timerSchema,
  troubleSchema,
} from "./records";

/** One isolated copy of the travel industry: its clock, and all that has happened in it. */
export class World {
  readonly orders;
  /** Orders whose create has been accepted but does not show anywhere yet. */
  readonly lateOrders;
  readonly intents;
  readonly replays;
  readonly lateWebhooks;
  readonly calls;
  readonly faults;
  readonly timers;
  readonly servedOffers;
  readonly verifiedOffers;
  /** The price last shown under an id that outlives a price change. */
  readonly shownPrices;
  readonly offerRequests;
  readonly hotelSearchRuns;
  readonly groupRates;
  readonly troubles;
  readonly ruralLocalities;
  readonly closedSessions;
  private readonly counters;
  private readonly configuration;
  /** When each supplier's latest calls arrived, in real time, for its rate limit. */
  readonly arrivals = new Map<string, number[]>();
  /** Webhook deliveries under way, chained so that they arrive in order. */
  deliveries: Promise<void> = Promise.resolve();

  constructor(
    readonly id: string,
    readonly journal: Journal,
  ) {
    this.orders = journal.table("orders", orderSchema);
    this.lateOrders = journal.table("lateOrders", orderSchema);
    this.intents = journal.table("intents", intentSchema);
    this.replays = journal.table("replays", replaySchema);
    this.lateWebhooks = journal.table("lateWebhooks", z.string());
    this.calls = journal.table("calls", callSchema);
    this.faults = journal.table("faults", armedFaultSchema);
    this.timers = journal.table("timers", timerSchema);
    this.servedOffers = journal.log("served", z.tuple([z.string(), servedOfferSchema]));
    this.verifiedOffers = journal.table("verifiedOffers", z.literal(true));
    this.shownPrices = journal.table("shownPrices", z.int());
    this.offerRequests = journal.packedTable("offerRequests", offerRequestSchema);
    this.hotelSearchRuns = journal.table("hotelSearchRuns", searchRunSchema);
    this.groupRates = journal.table("groupRates", groupRateSchema);
    this.troubles = journal.table("troubles", troubleSchema);
    this.ruralLocalities = journal.table("ruralLocalities", z.array(z.int()));
    this.closedSessions = journal.table("closedSessions", z.literal(true));
    this.counters = journal.table("counters", z.int());
    this.configuration = journal.table("configuration", settingsSchema);
  }

  get exists(): boolean {
    return this.configuration.has("settings");
  }

  get settings(): Settings {
    return this.configuration.get("settings") ?? { seed: 0, clockOffsetMs: 0 };
  }

  get seed(): number {
    return this.settings.seed;
  }

  has(quirk: Quirk): boolean {
    return this.settings.quirks?.includes(quirk) ?? false;
  }

  configure(changes: Partial<Settings>): void {
    this.configuration.set("settings", { ...this.settings, ...changes });
  }

  nowMs(): number {
    return Date.now() + this.settings.clockOffsetMs;
  }

  count(name: string): number {
    return this.counters.get(name) ?? 0;
  }

  increase(name: string, by = 1): number {
    this.counters.set(name, this.count(name) + by);
    return this.count(name);
  }

  /** A time and the next number of the one sequence that orders everything in this world. */
  stamp(atMs = this.nowMs()): Omit<Change, "state"> {
    return { at: isoInstant(atMs), seq: this.increase("seq") };
  }

  schedule(type: Timer["type"], target: string, atMs: number): void {
    this.timers.set(`${type}|${target}`, { type, target, atMs });
  }

  isScheduled(type: Timer["type"], target: string): boolean {
    return this.timers.has(`${type}|${target}`);
  }

  unschedule(type: Timer["type"], target: string): void {
    this.timers.delete(`${type}|${target}`);
  }
}
