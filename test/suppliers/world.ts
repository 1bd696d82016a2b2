import { readSettings } from "@/lib/platform/settings";
import { suppliersFor } from "@/lib/suppliers/connect/registry";
import {
  createdWorldSchema,
  type Fault,
  ledgerSchema,
  offersSchema,
  type WorldOptions,
} from "@/sandbox/control/schema";

/** A Monday, 09:00 at the agency in Chicago. */
export const NOW = "2027-03-01T15:00:00Z";

type Wiring = {
  supplierUrl?: string;
  currency?: string;
  /** Settings, as environment variables. */
  env?: Record<string, string>;
  clockOffsetMs?: () => number;
};

export const timeoutsOf = (ms: number) => ({
  SUPPLIER_READ_TIMEOUT_MS: String(ms),
  SUPPLIER_WRITE_TIMEOUT_MS: String(ms),
});

/** The adapters by name, given only what the registry reads of a scope. */
export function adaptersAt(url: string, secrets, wiring: Wiring = {}) {
  const { env = {}, currency = "USD", clockOffsetMs = () => Date.parse(NOW) - Date.now() } = wiring;
  const { flights, hotels, cars, directories, payments } = suppliersFor({
    credentials: {
      amadeus: secrets.amadeus && { baseUrl: `${url}/amadeus`, ...secrets.amadeus },
      sabre: { baseUrl: `${url}/sabre`, soapUrl: `${url}/sabre/websvc`, ...secrets.sabre },
      duffel: secrets.duffel && { baseUrl: `${url}/duffel`, ...secrets.duffel },
      stripe: { baseUrl: url, ...secrets.stripe },
    },
    settings: readSettings(env).settings,
    currency,
    clock: { now: () => new Date(Date.now() + clockOffsetMs()) },
    once: (_key, create) => create(),
  });
  const byName = (adapters) => Object.fromEntries(adapters.map((one) => [one.supplier, one]));
  return {
    flight: byName(flights),
    hotel: byName(hotels),
    car: byName(cars),
    directory: byName(directories),
    payments,
  };
}

/** A fresh world of the sandbox, and adapters that reach it over HTTP. */
export async function openWorld(url: string, options: WorldOptions = {}, wiring: Wiring = {}) {
  async function control(path: string, body?: object) {
    const init = body && { method: "POST", body: JSON.stringify(body) };
    const reply = await fetch(`${url}/worlds${path}`, init);
    if (!reply.ok) throw new Error(`The sandbox refused ${path}: ${await reply.text()}`);
    return reply.json();
  }
  const world = createdWorldSchema.parse(await control("", { seed: 7, now: NOW, ...options }));
  let offsetMs = world.clockOffsetMs;
  const connect = (more: Wiring = {}, secrets = world.credentials) =>
    adaptersAt(more.supplierUrl ?? url, secrets, {
      clockOffsetMs: () => offsetMs,
      ...wiring,
      ...more,
    });
  const ledger = async () => ledgerSchema.parse(await control(`/${world.id}/ledger`));
  return {
    ...connect(),
    connect,
    credentials: world.credentials,
    ledger,
    states: async () => (await ledger()).orders.map(({ state }) => state),
    callsTo: async (op: string) => (await ledger()).calls.filter((call) => call.op === op),
    served: async () => offersSchema.parse(await control(`/${world.id}/offers`)).offers,
    arm: (...faults: Fault[]) => control(`/${world.id}/faults`, { faults }),
    raise: (event: object) => control(`/${world.id}/events`, event),
    authenticate: (intentId: string, approve: boolean) =>
      control(`/${world.id}/payments/${intentId}/authenticate`, { approve }),
    async advance(advanceMinutes: number) {
      offsetMs = (await control(`/${world.id}/clock`, { advanceMinutes })).clockOffsetMs;
    },
  };
}
