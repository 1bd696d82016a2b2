import type { Logger } from "pino";
import type { Cache } from "./cache";
import type { Credentials } from "./credentials";
import type { Database } from "./database/client";
import type { DuffelAccount } from "./duffel-account";
import type { Settings } from "./settings";
import type { Signals } from "./signals";
import type { Workflows } from "./workflows";

/** An organization's time: real time, plus an offset in a sandbox world. */
export type Clock = { now(): Date; offsetMs(): number };

/** Everything that an engine call may touch, on behalf of one organization. */
export type Scope = {
  organizationId: string;
  /** The currency in which suppliers are asked to price. */
  currency: string;
  clock: Clock;
  credentials: Credentials;
  duffelAccount?: DuffelAccount;
  settings: Settings;
  db: Database;
  cache: Cache;
  log: Logger;
  signals: Signals;
  workflows: Workflows;
  /** One value a key for this organization in this process: a token, a client, a lock. */
  once<T>(key: string, create: () => T): T;
};
