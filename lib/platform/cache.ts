import { LRUCache } from "lru-cache";

/** Text that may vanish at any time. No call throws or waits long: trouble is a miss. */
export type Cache = {
  get(key: string): Promise<string | null>;
  /** `ttlMs` is real time. An expiry on a world's clock belongs in the text itself. */
  set(key: string, text: string, ttlMs: number): Promise<void>;
  delete(key: string): Promise<void>;
};

export type CacheStore = Cache & { close(): void };

const MEMORY_LIMIT_CHARACTERS = 64_000_000;

export function createMemoryCache(limitCharacters = MEMORY_LIMIT_CHARACTERS): CacheStore {
  const entries = new LRUCache<string, string>({
    maxSize: limitCharacters,
    sizeCalculation: (text, key) => text.length + key.length,
  });
  return {
    get: async (key) => entries.get(key) ?? null,
    async set(key, text, ttlMs) {
      // To this library, a lifetime of zero is for ever.
      if (ttlMs > 0) entries.set(key, text, { ttl: Math.ceil(ttlMs) });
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
