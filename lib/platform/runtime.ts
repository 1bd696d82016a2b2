import type { Logger } from "pino";
import type { Database } from "./database/client";
import type { Limits } from "./limits";
import type { Once } from "./once";
import type { Scope } from "./scope";
import type { Settings } from "./settings";
import type { Signals } from "./signals";
import type { Jobs } from "./workflows";

/** Where the sandbox and this app listen. Neither is stored, since ports change. */
export type SandboxLink = { url: string; appUrl: string; passcode?: string };

/** What one process shares between all its requests and jobs. */
export type Runtime = {
  settings: Settings;
  db: Database;
  log: Logger;
  signals: Signals;
  limits: Limits;
  /** Absent in live mode. */
  sandbox?: SandboxLink;
  /** The file in which revocations are listed, for a restore to replay. */
  revocationLog?: string;
  /** The organization of a conversation that names no world. */
  defaultOrganizationId: string;
  /** Null when there is no such organization. A world's id is its organization's. */
  scopeFor(organizationId: string): Promise<Scope | null>;
  /** Resolves when the work that fell due has run, for one organization or for all. */
  sweep(organizationId?: string): Promise<void>;
  jobs: Jobs;
  /** One value a key in this process. */
  once: Once;
};

// The launcher and Next's routes each load their own copy of this file.
declare global {
  var holdfastRuntime: Runtime | undefined;
}

export function currentRuntime(): Runtime {
  if (!globalThis.holdfastRuntime) throw new Error("Start the app with `holdfast start` or `dev`");
  return globalThis.holdfastRuntime;
}

export function setCurrentRuntime(runtime: Runtime | undefined): void {
  globalThis.holdfastRuntime = runtime;
}
