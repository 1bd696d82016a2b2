import { Redis } from "ioredis";
import type { Logger } from "pino";
import type { CacheStore } from "./cache";

const COMMAND_TIMEOUT_MS = 250;
const CONNECT_TIMEOUT_MS = 2_000;
const RECONNECT_DELAY_MS = 500;

/** While Redis is away every read is a miss and every write is dropped. It reconnects by itself. */
export async function connectRedisCache(url: string, log: Logger): Promise<CacheStore> {
  const redis = new Redis(url, {
    lazyConnect: true,
    enableOfflineQueue: false,
    autoResendUnfulfilledCommands: false,
    commandTimeout: COMMAND_TIMEOUT_MS,
    connectTimeout: CONNECT_TIMEOUT_MS,
    retryStrategy: () => RECONNECT_DELAY_MS,
  });
  let hasWarned = false;
  redis.on("ready", () => {
    hasWarned = false;
  });
  redis.on("error", (error) => {
    if (!hasWarned) log.warn(`Redis is away, so nothing is cached: ${error.message}`);
    hasWarned = true;
  });

  const orNothing = <Reply>(command: Promise<Reply>): Promise<Reply | null> =>
    command.catch(() => null);
  await orNothing(redis.connect());
  return {
    get: (key) => orNothing(redis.get(key)),
    async set(key, text, ttlMs) {
      await orNothing<unknown>(
        ttlMs > 0 ? redis.set(key, text, "PX", Math.ceil(ttlMs)) : redis.del(key),
      );
    },
    delete: async (key) => void (await orNothing(redis.del(key))),
    close: () => redis.disconnect(),
  };
}
