import type { Action } from "@/lib/commands/action";
import type { View } from "@/lib/conversation/view/schema";
import type { Database } from "@/lib/platform/database/client";
import type {
  Fault,
  Ledger,
  ServedOffer,
  WorldEvent,
  WorldOptions,
} from "@/sandbox/control/schema";

// A running app, as the simulation needs it: its public API, and the cases that a person sees.

export type Stage = {
  world(plan: WorldPlan): Promise<World>;
  visitor(): { converse(start: { world: string; policy: string }): Promise<Chat> };
  db: Pick<Database, "case">;
  /** Backs up the database, and gives the way to lose it and restore that backup. */
  backUp?(): Promise<() => Promise<void>>;
};

export type WorldPlan = Omit<WorldOptions, "id" | "stripeWebhook"> & {
  stripeWebhook?: { delivery: string };
};

export type World = {
  id: string;
  faults(faults: Fault[]): Promise<unknown>;
  advanceClock(minutes: number): Promise<unknown>;
  authenticate(intentId: string, approve: boolean): Promise<unknown>;
  raise(event: WorldEvent): Promise<unknown>;
  ledger(): Promise<Ledger>;
  offers(): Promise<ServedOffer[]>;
};

/** Each call rejects unless the app answers with success. */
export type Chat = {
  id: string;
  say(text: string): Promise<View>;
  act(action: Action, headers?: Record<string, string>): Promise<View>;
  view(): Promise<View>;
};
