import { Redis } from "ioredis";
import { Client } from "pg";
import { askModel } from "@/lib/model/client";
import type { Settings } from "@/lib/platform/settings";
import { checkSuppliers, type Finding } from "./doctor-suppliers";
import { loadSettings } from "./load-settings";

const CONNECT_TIMEOUT_MS = 5_000;

export async function run(): Promise<void> {
  const settings = loadSettings();
  const checks = [checkDatabase, checkCache, checkModel, checkSuppliers];
  const findings: Finding[] = [
    { level: "ok", subject: "Settings", text: `valid, in ${settings.mode} mode` },
    ...(await Promise.all(checks.map((check) => check(settings)))).flat(),
  ];
  for (const { level, subject, text } of findings) {
    console.log(`${level.padEnd(4)}  ${subject}: ${text}`);
  }
  process.exitCode = findings.some(({ level }) => level === "FAIL") ? 1 : 0;
}

async function checkDatabase({ databaseUrl }: Settings): Promise<Finding> {
  const subject = "Database";
  if (!databaseUrl)
    return { level: "ok", subject, text: "embedded; DATABASE_URL selects a server" };
  try {
    const client = new Client({
      connectionString: databaseUrl,
      connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    });
    await client.connect();
    await client.end();
    return { level: "ok", subject, text: "PostgreSQL answers" };
  } catch (error) {
    return { level: "FAIL", subject, text: `${causeOf(error)}. Check DATABASE_URL.` };
  }
}

async function checkCache({ redisUrl }: Settings): Promise<Finding> {
  const subject = "Cache";
  if (!redisUrl) return { level: "ok", subject, text: "in this process; REDIS_URL selects Redis" };
  const redis = new Redis(redisUrl, {
    connectTimeout: CONNECT_TIMEOUT_MS,
    commandTimeout: CONNECT_TIMEOUT_MS,
    retryStrategy: () => null,
  });
  // A command says only that the connection closed. This says why.
  let connectionError: unknown;
  redis.on("error", (error) => {
    connectionError ??= error;
  });
  try {
    await redis.ping();
    return { level: "ok", subject, text: "Redis answers" };
  } catch (error) {
    const text = `${causeOf(connectionError ?? error)}. Check REDIS_URL.`;
    return { level: "FAIL", subject, text };
  } finally {
    redis.disconnect();
  }
}

async function checkModel({ model }: Settings): Promise<Finding> {
  const subject = "Model";
  if (!model)
    return { level: "ok", subject, text: "the built-in parser; OPENAI_API_KEY adds a model" };
  const answer = await askModel(model, { instructions: "Answer in one word.", input: "Ready?" });
  if (answer.kind === "ok") return { level: "ok", subject, text: `${model.name} answers` };
  const names =
    answer.cause === "unauthorized" ? "OPENAI_API_KEY" : "OPENAI_BASE_URL and HOLDFAST_MODEL";
  const cause = answer.cause.replace("_", " ");
  return { level: "FAIL", subject, text: `${model.name} failed (${cause}). Check ${names}.` };
}

function causeOf(error: unknown): string {
  const { message, code }: { message?: string; code?: string } = Object(error);
  return message || code || "no answer";
}
