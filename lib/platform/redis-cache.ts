import type { Redis } from "ioredis";
import type { CacheStore } from "./cache";

const orNothing = <Reply>(command: Promise<Reply>): Promise<Reply | null> =>
  command.catch(() => null);

/** While Redis is away every read is a miss and every write is dropped. */
export function redisCache(redis: Redis): CacheStore {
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
