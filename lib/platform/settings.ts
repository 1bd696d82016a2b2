import { z } from "zod";
import type { Money } from "@/lib/travel/money";
import { type Brand, brandVariables, toBrand } from "./brand";
import {
  credentialVariables,
  hasTestKeys,
  missingCredentials,
  mixedKeysIn,
  toCredentials,
  UNCHARGEABLE_CURRENCIES,
  usesGds,
} from "./credential-settings";
import type { Credentials } from "./credentials";
import type { DuffelAccount } from "./duffel-account";
import { type MapSettings, mapVariables, toMapSettings } from "./map-settings";
import { type SafetySettings, safetyVariables, toSafetySettings } from "./safety-settings";
import {
  dollars,
  httpUrl,
  milliseconds,
  oneOf,
  serverUrl,
  text,
  wholeNumberOf,
} from "./setting-forms";
import {
  missingForAgency,
  type SupplierSettings,
  supplierVariables,
  toSupplierSettings,
} from "./supplier-settings";

/** Left to itself it reasons before it answers, which a traveler would have to wait for. */
const DEFAULT_MODEL = "gpt-6-luna";

export type Settings = {
  mode: "sandbox" | "live";
  /** What a booking amounts to. "test" is live mode with the suppliers' test keys. */
  bookings: "sandbox" | "test" | "real";
  brand: Brand;
  /** Duffel is the only supplier, and no currency or rate is set, so travelers pay as it bills. */
  followsDuffelCurrency?: boolean;
  /** Without it the map has no streets, and a page calls no host for it. */
  map?: MapSettings;
  safety: SafetySettings;
  logLevel: (typeof LOG_LEVELS)[number];
  /** A PostgreSQL server. Without one, the embedded database is used. */
  databaseUrl?: string;
  /** A cache that nodes share. Without one, each process keeps its own. */
  redisUrl?: string;
  /** A sandbox that is already running. Without one, the app starts its own. */
  sandboxUrl?: string;
  /** A sandbox world that nobody has used for this long is deleted. */
  worldIdleHours: number;
  supplierWriteTimeoutMs: number;
  supplierReadTimeoutMs: number;
  suppliers: SupplierSettings;
  /** What a supplier bills for one availability search. */
  searchCost: Money;
  /** The most billed searches that one conversation may make. */
  searchBudget: number;
  /** How long a lost order is looked for before the rest of its trip is undone. */
  lookupWindowMinutes: number;
  model?: {
    apiKey: string;
    baseUrl: string;
    name: string;
    /** Left out of the request when unset, since not every server takes it. */
    reasoningEffort?: Variables["HOLDFAST_MODEL_REASONING"];
    timeoutMs: number;
    restSeconds: number;
  };
  knowledgeDir?: string;
  /** Without a server, mail stays in the outbox, which the sandbox shows as an inbox. */
  smtp?: { url: string; from: string };
  /** Where travelers reach this app, for the links in their mail. */
  publicUrl?: string;
  /** Set in live mode only: in the sandbox, each world has its own. */
  liveCredentials?: Credentials;
};

export type SettingsResult =
  { kind: "ok"; settings: Settings } | { kind: "invalid"; problem: string };

const LOG_LEVELS = ["debug", "info", "warn", "error", "silent"] as const;
const LONGEST_IDLE_HOURS = 1_000_000;

const variablesSchema = z.object({
  HOLDFAST_MODE: oneOf(["sandbox", "live"]).default("sandbox"),
  HOLDFAST_LOG_LEVEL: oneOf(LOG_LEVELS).default("warn"),
  ...brandVariables.shape,
  ...mapVariables.shape,
  ...safetyVariables.shape,
  DATABASE_URL: serverUrl(/^postgres(ql)?:\/\//, "postgresql://user:password@host/database"),
  REDIS_URL: serverUrl(/^rediss?:\/\//, "redis://host:6379"),
  SANDBOX_URL: httpUrl.optional(),
  HOLDFAST_WORLD_IDLE_HOURS: wholeNumberOf("hours", { most: LONGEST_IDLE_HOURS }).default(72),
  SUPPLIER_WRITE_TIMEOUT_MS: milliseconds.default(130_000),
  SUPPLIER_READ_TIMEOUT_MS: milliseconds.default(15_000),
  SUPPLIER_SEARCH_COST_USD: dollars.prefault("3.25"),
  SUPPLIER_LOOKUP_WINDOW_MINUTES: wholeNumberOf("minutes").default(15),
  HOLDFAST_SEARCH_BUDGET: wholeNumberOf("searches").default(60),
  OPENAI_API_KEY: text,
  OPENAI_BASE_URL: httpUrl.optional(),
  HOLDFAST_MODEL: z.string().default(DEFAULT_MODEL),
  HOLDFAST_MODEL_REASONING: z
    .enum(["none", "minimal", "low", "medium", "high", "xhigh", "max"])
    .optional(),
  HOLDFAST_MODEL_REST_SECONDS: z.coerce.number().int().min(0).default(60),
  HOLDFAST_MODEL_TIMEOUT_MS: milliseconds.default(10_000),
  HOLDFAST_KNOWLEDGE_DIR: text,
  HOLDFAST_PUBLIC_URL: httpUrl.optional(),
  SMTP_URL: serverUrl(/^smtps?:\/\//, "smtps://user:password@host:465"),
  SMTP_FROM: z
    .string()
    .regex(/^[^\r\n]+@[^\r\n]+$/, "must look like Agency <trips@agency.example>")
    .default("Holdfast <no-reply@localhost>"),
  ...credentialVariables.shape,
  ...supplierVariables.shape,
});
type Variables = z.infer<typeof variablesSchema>;

export const SETTING_NAMES = variablesSchema.keyof().options;

/** An empty variable is unset. A problem never repeats the value, which may be a secret. */
export function readSettings(environment: Record<string, string | undefined>): SettingsResult {
  const given = SETTING_NAMES.map((name) => [name, environment[name]?.trim() || undefined]);
  const parsed = variablesSchema.safeParse(Object.fromEntries(given));
  if (!parsed.success) {
    const causes = parsed.error.issues.map((issue) => `${issue.path.join(".")} ${issue.message}`);
    return { kind: "invalid", problem: `${causes.join("; ")}.` };
  }
  const variables = parsed.data;
  const settings = toSettings(variables);
  if (settings.mode === "sandbox") {
    // The sandbox's suppliers price in few currencies, and nothing is shown without a rate.
    if (settings.suppliers.exchangeRates?.units[settings.brand.currency]) {
      return { kind: "ok", settings };
    }
    return {
      kind: "invalid",
      problem: "HOLDFAST_CURRENCY needs a rate in HOLDFAST_EXCHANGE_RATES.",
    };
  }
  const missing = missingInLiveMode(variables);
  if (missing.length > 0) {
    return { kind: "invalid", problem: `HOLDFAST_MODE=live also needs ${missing.join(", ")}.` };
  }
  const problem = mixedKeysIn(variables);
  if (problem) return { kind: "invalid", problem };
  if (UNCHARGEABLE_CURRENCIES.includes(settings.brand.currency)) {
    return {
      kind: "invalid",
      problem: `HOLDFAST_CURRENCY cannot be ${settings.brand.currency}: no card can be charged in it.`,
    };
  }
  const followsDuffelCurrency =
    !environment.HOLDFAST_CURRENCY?.trim() &&
    !variables.HOLDFAST_EXCHANGE_RATES &&
    !usesGds(variables);
  const liveCredentials = toCredentials(variables);
  return { kind: "ok", settings: { ...settings, liveCredentials, followsDuffelCurrency } };
}

export function sellingCurrencyOf(settings: Settings, account: DuffelAccount | undefined): string {
  return (settings.followsDuffelCurrency && account?.currency) || settings.brand.currency;
}

function toSettings(variables: Variables): Settings {
  const hasModel = variables.OPENAI_API_KEY || variables.OPENAI_BASE_URL;
  const model = {
    // A local server needs no key, but the provider's client insists on one.
    apiKey: variables.OPENAI_API_KEY ?? "none",
    baseUrl: variables.OPENAI_BASE_URL ?? "https://api.openai.com/v1",
    name: variables.HOLDFAST_MODEL,
    reasoningEffort:
      variables.HOLDFAST_MODEL_REASONING ??
      (variables.HOLDFAST_MODEL === DEFAULT_MODEL ? "none" : undefined),
    timeoutMs: variables.HOLDFAST_MODEL_TIMEOUT_MS,
    restSeconds: variables.HOLDFAST_MODEL_REST_SECONDS,
  };
  return {
    mode: variables.HOLDFAST_MODE,
    bookings: bookingsOf(variables),
    brand: toBrand(variables),
    map: toMapSettings(variables),
    safety: toSafetySettings(variables, variables.HOLDFAST_MODE),
    logLevel: variables.HOLDFAST_LOG_LEVEL,
    databaseUrl: variables.DATABASE_URL,
    redisUrl: variables.REDIS_URL,
    sandboxUrl: variables.SANDBOX_URL,
    worldIdleHours: variables.HOLDFAST_WORLD_IDLE_HOURS,
    supplierWriteTimeoutMs: variables.SUPPLIER_WRITE_TIMEOUT_MS,
    supplierReadTimeoutMs: variables.SUPPLIER_READ_TIMEOUT_MS,
    suppliers: toSupplierSettings(variables, variables.HOLDFAST_MODE === "live"),
    searchCost: variables.SUPPLIER_SEARCH_COST_USD,
    searchBudget: variables.HOLDFAST_SEARCH_BUDGET,
    lookupWindowMinutes: variables.SUPPLIER_LOOKUP_WINDOW_MINUTES,
    model: hasModel ? model : undefined,
    knowledgeDir: variables.HOLDFAST_KNOWLEDGE_DIR,
    smtp: variables.SMTP_URL ? { url: variables.SMTP_URL, from: variables.SMTP_FROM } : undefined,
    publicUrl: variables.HOLDFAST_PUBLIC_URL,
  };
}

function bookingsOf(variables: Variables): Settings["bookings"] {
  if (variables.HOLDFAST_MODE === "sandbox") return "sandbox";
  return hasTestKeys(variables) ? "test" : "real";
}

function missingInLiveMode(variables: Variables): string[] {
  return [
    ...(variables.DATABASE_URL ? [] : ["DATABASE_URL"]),
    // Else every link in a mail would lead nowhere.
    ...(variables.SMTP_URL && !variables.HOLDFAST_PUBLIC_URL
      ? ["HOLDFAST_PUBLIC_URL, for the links in its mail"]
      : []),
    ...missingCredentials(variables),
    ...missingForAgency(variables, usesGds(variables)),
  ];
}
