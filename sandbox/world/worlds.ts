import { randomUUID } from "node:crypto";
import { mkdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { type WorldOptions, worldIdSchema } from "../control/schema";
import { armFaults } from "./faults";
import { Journal } from "./journal";
import { World } from "./world";

const DEFAULT_SEED = 1;

/** Every world of one sandbox. A stored world is read from disk when it is first asked for. */
export class Worlds {
  private readonly loaded = new Map<string, World>();

  constructor(private readonly dataDir: string | undefined) {
    if (dataDir) mkdirSync(dataDir, { recursive: true });
  }

  find(id: string): World | undefined {
    // The id becomes a file name.
    if (!worldIdSchema.safeParse(id).success) return undefined;
    const world = this.open(id);
    if (!world.exists) return undefined;
    this.loaded.set(id, world);
    return world;
  }

  /** An existing world is left as it is, but for its webhooks' addresses: the app's port can change. */
  ensure({ id = randomUUID(), now, faults = [], ...options }: WorldOptions): World {
    const world = this.open(id);
    if (!world.exists) {
      const clockOffsetMs = now ? Date.parse(now) - Date.now() : 0;
      world.configure({ ...options, seed: options.seed ?? DEFAULT_SEED, clockOffsetMs });
      armFaults(world, faults);
    } else {
      const { stripeWebhook: stripe, duffelWebhook } = options;
      if (stripe)
        world.configure({ stripeWebhook: { ...world.settings.stripeWebhook, ...stripe } });
      if (duffelWebhook) world.configure({ duffelWebhook });
    }
    world.journal.commit();
    this.loaded.set(id, world);
    return world;
  }

  remove(world: World): void {
    world.journal.detach();
    this.loaded.delete(world.id);
    const path = this.pathOf(world.id);
    if (path) rmSync(path, { force: true });
  }

  /** After this nothing is written, so another sandbox can take over the folder. */
  close(): void {
    for (const world of this.loaded.values()) world.journal.detach();
  }

  private open(id: string): World {
    return this.loaded.get(id) ?? new World(id, new Journal(this.pathOf(id)));
  }

  private pathOf(id: string): string | undefined {
    return this.dataDir && join(this.dataDir, `${id}.jsonl`);
  }
}
