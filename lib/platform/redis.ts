import { Redis } from "ioredis";
import type { Logger } from "pino";

const COMMAND_TIMEOUT_MS = 250;
const CONNECT_TIMEOUT_MS = 2_000;
const RECONNECT_DELAY_MS = 500;

/** While Redis is away every command fails at once. It reconnects by itself. */
export async function connectRedis(url: string, log: Logger): Promise<Redis> {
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
  await redis.connect().catch(() => {});
  return redis;
}
