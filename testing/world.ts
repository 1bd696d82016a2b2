import {
  type Fault,
  type Ledger,
  ledgerSchema,
  offersSchema,
  type WorldOptions as SandboxOptions,
  type ServedOffer,
  type WorldEvent,
} from "@/sandbox/control/schema";
import { Visitor } from "./visitor";

const WORLDS = "/api/v1/sandbox/worlds";

export type WorldOptions = Partial<Omit<SandboxOptions, "id" | "stripeWebhook">> & {
  stripeWebhook?: { delivery: string };
};

/** One test's own suppliers, clock and faults. Its ledger judges what really happened. */
export type World = {
  id: string;
  /** What it was made with, which makes it again. */
  options: WorldOptions;
  /** Replaces the faults that are left. */
  faults(faults: Fault[]): Promise<unknown>;
  /** Resolves once the work that fell due has run. */
  advanceClock(minutes: number): Promise<unknown>;
  /** Something that a supplier does by itself, such as cancelling a flight. */
  raise(event: WorldEvent): Promise<unknown>;
  /** The cardholder's answer to 3-D Secure. */
  authenticate(intentId: string, approve: boolean): Promise<unknown>;
  ledger(): Promise<Ledger>;
  offers(): Promise<ServedOffer[]>;
  /** Every order and payment with its state, sorted: `["flight ticketed", "payment captured"]`. */
  states(): Promise<string[]>;
  capturedMinor(): Promise<number>;
  billedSearches(): Promise<Ledger["calls"]>;
};

export async function createWorld(url: string, options: WorldOptions = {}): Promise<World> {
  const visitor = new Visitor(url);
  const { id } = await visitor.json<{ id: string }>(WORLDS, { body: options });
  const call = (path: string, body?: unknown): Promise<unknown> =>
    visitor.json(`${WORLDS}/${id}/${path}`, { body });
  const ledger = async (): Promise<Ledger> => ledgerSchema.parse(await call("ledger"));
  return {
    id,
    options,
    faults: (faults) => call("faults", { faults }),
    advanceClock: (advanceMinutes) => call("clock", { advanceMinutes }),
    raise: (event) => call("events", event),
    authenticate: (intentId, approve) => call(`payments/${intentId}/authenticate`, { approve }),
    ledger,
    offers: async () => offersSchema.parse(await call("offers")).offers,
    async states() {
      const { orders, payments } = await ledger();
      return [
        ...orders.map(({ kind, state }) => `${kind} ${state}`),
        ...payments.map(({ state }) => `payment ${state}`),
      ].sort();
    },
    capturedMinor: async () =>
      (await ledger()).payments.reduce((total, { captured }) => total + captured.minor, 0),
    billedSearches: async () => (await ledger()).calls.filter(({ billed }) => billed),
  };
}
