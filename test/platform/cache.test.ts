import { Redis } from "ioredis";
import { pino } from "pino";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { createMemoryCache } from "@/lib/platform/cache";
import { connectRedis } from "@/lib/platform/redis";
import { redisCache } from "@/lib/platform/redis-cache";
import { hasRedis, startRedis } from "@/test/support/services";

const MINUTE_MS = 60_000;
const PATIENTLY = { timeout: 20_000 };

function behavesAsACache(open) {
  test("text is kept until it is deleted", async () => {
    const cache = await open();
    await cache.set("kept", "東京 ✈", MINUTE_MS);
    expect(await cache.get("kept")).toBe("東京 ✈");
    await cache.delete("kept");
    expect(await cache.get("kept")).toBeNull();
  });

  test("text expires, and with no lifetime is not kept at all", async () => {
    const cache = await open();
    await cache.set("brief", "text", 20.5);
    await cache.set("spent", "old", MINUTE_MS);
    await cache.set("spent", "new", 0);
    expect(await cache.get("spent")).toBeNull();
    await expect.poll(() => cache.get("brief"), PATIENTLY).toBeNull();
  });
}

describe("in memory", () => {
  behavesAsACache(createMemoryCache);

  test("the least recently used text makes room", async () => {
    const cache = createMemoryCache(250);
    for (const key of ["a", "b", "c"]) await cache.set(key, "x".repeat(100), MINUTE_MS);
    expect(await cache.get("a")).toBeNull();
    expect(await cache.get("c")).toHaveLength(100);
  });
});

describe.skipIf(!hasRedis)("in Redis (skipped where redis-server is not installed)", () => {
  let redis: Awaited<ReturnType<typeof startRedis>>;
  beforeAll(async () => {
    redis = await startRedis();
  });
  afterAll(() => redis.stop());

  async function open() {
    const cache = redisCache(await connectRedis(redis.url, pino({ level: "silent" })));
    onTestFinished(cache.close);
    return cache;
  }

  /** The app's own connection gives up on a command after 250 ms, which a busy machine can take. */
  function openPatiently() {
    const cache = redisCache(new Redis(redis.url));
    onTestFinished(cache.close);
    return cache;
  }

  async function roundTrip(cache) {
    await cache.set("probe", "text", MINUTE_MS);
    return cache.get("probe");
  }

  behavesAsACache(openPatiently);

  test("two nodes share it", async () => {
    await openPatiently().set("common", "text", MINUTE_MS);
    expect(await openPatiently().get("common")).toBe("text");
  });

  test("while it is down, from before or after connecting, there are only misses", async () => {
    const connectedBefore = await open();
    await redis.down();
    const caches = [connectedBefore, await open()];
    for (const cache of caches) expect(await roundTrip(cache)).toBeNull();

    await redis.up();
    for (const cache of caches) await expect.poll(() => roundTrip(cache), PATIENTLY).toBe("text");
  });

  test("a frozen server is a miss, not a wait", async () => {
    const cache = await open();
    redis.signal("SIGSTOP");
    onTestFinished(() => void redis.signal("SIGCONT"));
    expect(await roundTrip(cache)).toBeNull();
  });
});
