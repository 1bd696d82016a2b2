import { isDeepStrictEqual } from "node:util";
import { Redis } from "ioredis";
import { Client } from "pg";
import { openingContext } from "@/lib/interpreter/intent/context";
import { askToRead } from "@/lib/interpreter/model/read-with-model";
import { parseMessage } from "@/lib/interpreter/reader/parse-message";
import { readWithGrammar } from "@/lib/interpreter/reader/read-message";
import { Model } from "@/lib/model/model";
import { modeConflictOf } from "@/lib/platform/database-mode";
import type { Settings } from "@/lib/platform/settings";
import { summarizeRequest } from "@/lib/travel/summarize-request";
import { checkGuests, checkKnowledge, checkMail } from "./doctor-site";
import { checkSuppliers, type Finding } from "./doctor-suppliers";
import { loadSettings } from "./load-settings";

const CONNECT_TIMEOUT_MS = 5_000;

const TEST_SENTENCE = "a one-way flight from Chicago to Denver tomorrow";
const TOO_WEAK = "Set HOLDFAST_MODEL to a more capable model.";
const MODEL_ADVICE: Record<string, string> = {
  unauthorized: "Check OPENAI_API_KEY.",
  timeout: "Check HOLDFAST_MODEL_TIMEOUT_MS and HOLDFAST_MODEL_REASONING.",
  bad_request:
    "Check HOLDFAST_MODEL and HOLDFAST_MODEL_REASONING, and that the server takes a JSON schema.",
  failed_checks: TOO_WEAK,
};

export async function run(): Promise<void> {
  const settings = loadSettings();
  const checks = [
    checkDatabase,
    checkCache,
    checkMail,
    checkGuests,
    checkKnowledge,
    checkModel,
    checkSuppliers,
  ];
  const findings: Finding[] = [
    { level: "ok", subject: "Settings", text: `valid, in ${settings.mode} mode` },
    ...(await Promise.all(checks.map((check) => check(settings)))).flat(),
  ];
  for (const { level, subject, text } of findings) {
    console.log(`${level.padEnd(4)}  ${subject}: ${text}`);
  }
  process.exitCode = findings.some(({ level }) => level === "FAIL") ? 1 : 0;
}

async function checkDatabase({ databaseUrl, mode }: Settings): Promise<Finding> {
  const subject = "Database";
  if (!databaseUrl)
    return { level: "ok", subject, text: "embedded; DATABASE_URL selects a server" };
  try {
    const client = new Client({
      connectionString: databaseUrl,
      connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    });
    await client.connect();
    const conflict = await modeConflictOf(client, mode).finally(() => client.end());
    if (conflict) return { level: "FAIL", subject, text: `${conflict}.` };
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
  const context = openingContext(new Date().toISOString().slice(0, 10), "en-US");
  const message = parseMessage(TEST_SENTENCE, context);
  const builtIn = readWithGrammar(message);
  const { parser, planning } = await askToRead(message, context, builtIn, new Model(model));
  const cause = parser.fellBackBecause;
  if (cause) {
    const advice = MODEL_ADVICE[cause] ?? "Check OPENAI_BASE_URL and HOLDFAST_MODEL.";
    const text = `${model.name} failed (${cause.replace("_", " ")}). ${advice}`;
    return { level: "FAIL", subject, text };
  }
  const [read, meant] = [planning, builtIn.planning].map(({ plan }) => summarizeRequest(plan));
  return isDeepStrictEqual(read, meant)
    ? { level: "ok", subject, text: `${model.name} reads "${TEST_SENTENCE}"` }
    : { level: "FAIL", subject, text: `${model.name} misread "${TEST_SENTENCE}". ${TOO_WEAK}` };
}

function causeOf(error: unknown): string {
  const { message, code }: { message?: string; code?: string } = Object(error);
  return message || code || "no answer";
}
