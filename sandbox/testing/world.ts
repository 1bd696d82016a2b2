import Stripe from "stripe";
import { afterAll, beforeAll } from "vitest";
import {
  type CreatedWorld,
  createdWorldSchema,
  type Fault,
  type Ledger,
  ledgerSchema,
  offersSchema,
  type ServedOffer,
  type WorldOptions,
} from "../control/schema";
import { type Sandbox, startSandbox } from "../server";

/** A supplier's message as it came off the wire. Tests reach into it freely. */
export type Wire = ReturnType<typeof JSON.parse>;
export type Answer = { status: number; body: Wire };

/** A Monday morning in Chicago. */
export const NOW = "2027-03-01T15:00:00Z";

export async function send(url: string, body?: unknown, init: RequestInit = {}): Promise<Answer> {
  const post = { method: "POST", body: JSON.stringify(body) };
  const response = await fetch(url, { ...(body !== undefined && post), ...init });
  const text = await response.text();
  return { status: response.status, body: text ? JSON.parse(text) : undefined };
}

/** One world, driven over HTTP as a client would. */
export class TestWorld {
  /** Aborts the supplier calls made from now on. */
  signal: AbortSignal | undefined;

  constructor(
    public url: string,
    readonly created: CreatedWorld,
  ) {}

  static async create(url: string, options: WorldOptions = {}): Promise<TestWorld> {
    const { body } = await send(`${url}/worlds`, { now: NOW, ...options });
    return new TestWorld(url, createdWorldSchema.parse(body));
  }

  control(path: string, body?: unknown): Promise<Answer> {
    return send(`${this.url}/worlds/${this.created.id}/${path}`, body);
  }

  async arm(...faults: Fault[]): Promise<void> {
    const { status, body } = await this.control("faults", { faults });
    if (status !== 200) throw new Error(body.detail);
  }

  async advance(advanceMinutes: number): Promise<void> {
    await this.control("clock", { advanceMinutes });
  }

  async ledger(): Promise<Ledger> {
    return ledgerSchema.parse((await this.control("ledger")).body);
  }

  async states(): Promise<string[]> {
    return (await this.ledger()).orders.map(({ state }) => state);
  }

  async offers(): Promise<ServedOffer[]> {
    return offersSchema.parse((await this.control("offers")).body).offers;
  }

  get stripe(): Stripe {
    const { hostname: host, port } = new URL(this.url);
    const options = { host, port, maxNetworkRetries: 0, telemetry: false };
    return new Stripe(this.created.credentials.stripe.secretKey, { ...options, protocol: "http" });
  }
}

/** Runs one sandbox for a test file. */
export function sandboxForTests(): {
  url(): string;
  world(options?: WorldOptions): Promise<TestWorld>;
} {
  let sandbox: Sandbox;
  beforeAll(async () => {
    sandbox = await startSandbox();
  });
  afterAll(() => sandbox.close());
  return { url: () => sandbox.url, world: (options) => TestWorld.create(sandbox.url, options) };
}
