import { LRUCache } from "lru-cache";

/** Text that may vanish at any time. No call throws or waits long: trouble is a miss. */
export type Cache = {
  get(key: string): Promise<string | null>;
  /** `ttlMs` is real time. An expiry on a world's clock belongs in the text itself. */
  set(key: string, text: string, ttlMs: number): Promise<void>;
  delete(key: string): Promise<void>;
};

export type CacheStore = Cache & { close(): void };

const MEMORY_LIMIT_BYTES = 48_000_000;

export function createMemoryCache(limitBytes = MEMORY_LIMIT_BYTES): CacheStore {
  // As strings, texts with one accent would take twice the room, and make the heap grow further.
  const entries = new LRUCache<string, Buffer>({
    maxSize: limitBytes,
    sizeCalculation: (bytes, key) => bytes.length + key.length,
  });
  return {
    get: async (key) => entries.get(key)?.toString() ?? null,
    async set(key, text, ttlMs) {
      // To this library, a lifetime of zero is for ever.
      if (ttlMs > 0) entries.set(key, Buffer.from(text), { ttl: Math.ceil(ttlMs) });
      else entries.delete(key);
    },
    delete: async (key) => void entries.delete(key),
    close: () => entries.clear(),
  };
}

/** One organization's part of a store. */
export function cacheWithin(store: Cache, organizationId: string): Cache {
  const within = (key: string): string => `holdfast:${organizationId}:${key}`;
  return {
    get: (key) => store.get(within(key)),
    set: (key, text, ttlMs) => store.set(within(key), text, ttlMs),
    delete: (key) => store.delete(within(key)),
  };
}
