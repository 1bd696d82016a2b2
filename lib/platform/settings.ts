import { z } from "zod";
import { type Money, parseMoney } from "@/lib/travel/money";
import { type Brand, brandVariables, toBrand } from "./brand";
import type { Credentials } from "./credentials";
import { type SafetySettings, safetyVariables, toSafetySettings } from "./safety-settings";
import {
  missingForAgency,
  type SupplierSettings,
  supplierVariables,
  toSupplierSettings,
} from "./supplier-settings";

export type Settings = {
  mode: "sandbox" | "live";
  brand: Brand;
  safety: SafetySettings;
  logLevel: (typeof LOG_LEVELS)[number];
  /** A PostgreSQL server. Without one, the embedded database is used. */
  databaseUrl?: string;
  /** A cache that nodes share. Without one, each process keeps its own. */
  redisUrl?: string;
  /** A sandbox that is already running. Without one, the app starts its own. */
  sandboxUrl?: string;
  supplierWriteTimeoutMs: number;
  supplierReadTimeoutMs: number;
  suppliers: SupplierSettings;
  /** What a supplier bills for one availability search. */
  searchCost: Money;
  /** The most billed searches that one conversation may make. */
  searchBudget: number;
  /** How long a lost order is looked for before the rest of its trip is undone. */
  lookupWindowMinutes: number;
  model?: { apiKey: string; baseUrl: string; name: string; timeoutMs: number };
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
const LONGEST_TIMER_MS = 2 ** 31 - 1;

const text = z.string().optional();
const httpUrl = z
  .url({ protocol: /^https?$/, error: "must be an http:// or https:// address" })
  .transform((url) => url.replace(/\/+$/, ""));
const milliseconds = wholeNumberOf("milliseconds");

function wholeNumberOf(unit: string): z.ZodType<number, string> {
  const error = `must be a whole number of ${unit} from 1 to ${LONGEST_TIMER_MS}`;
  return z
    .string()
    .regex(/^\d+$/, error)
    .transform(Number)
    .refine((count) => count >= 1 && count <= LONGEST_TIMER_MS, error);
}

function oneOf<const Word extends string>(words: readonly Word[]): z.ZodType<Word, string> {
  return z
    .string()
    .toLowerCase()
    .pipe(z.enum(words, { error: `must be one of ${words.join(", ")}` }));
}

function serverUrl(scheme: RegExp, example: string): z.ZodOptional<z.ZodString> {
  // An address of a Unix socket has a user and no host, which the URL standard does not allow.
  const isValid = (url: string): boolean =>
    scheme.test(url) && URL.canParse(url.replace("@/", "@host/"));
  const error = `must look like ${example}, with any symbol in the password percent-encoded`;
  return z.string().refine(isValid, error).optional();
}

const dollars = z.string().transform((amount, context) => {
  const money = parseMoney(amount.replace(/^\$/, ""), "USD");
  if (money && money.minor >= 0) return money;
  context.addIssue({ code: "custom", message: "must be an amount in dollars, such as 3.25" });
  return z.NEVER;
});

const variablesSchema = z.object({
  HOLDFAST_MODE: oneOf(["sandbox", "live"]).default("sandbox"),
  HOLDFAST_LOG_LEVEL: oneOf(LOG_LEVELS).default("warn"),
  ...brandVariables.shape,
  ...safetyVariables.shape,
  DATABASE_URL: serverUrl(/^postgres(ql)?:\/\//, "postgresql://user:password@host/database"),
  REDIS_URL: serverUrl(/^rediss?:\/\//, "redis://host:6379"),
  SANDBOX_URL: httpUrl.optional(),
  SUPPLIER_WRITE_TIMEOUT_MS: milliseconds.default(130_000),
  SUPPLIER_READ_TIMEOUT_MS: milliseconds.default(15_000),
  SUPPLIER_SEARCH_COST_USD: dollars.prefault("3.25"),
  SUPPLIER_LOOKUP_WINDOW_MINUTES: wholeNumberOf("minutes").default(15),
  HOLDFAST_SEARCH_BUDGET: wholeNumberOf("searches").default(60),
  OPENAI_API_KEY: text,
  OPENAI_BASE_URL: httpUrl.optional(),
  HOLDFAST_MODEL: z.string().default("gpt-4o"),
  HOLDFAST_MODEL_TIMEOUT_MS: milliseconds.default(10_000),
  HOLDFAST_KNOWLEDGE_DIR: text,
  HOLDFAST_PUBLIC_URL: httpUrl.optional(),
  SMTP_URL: serverUrl(/^smtps?:\/\//, "smtps://user:password@host:465"),
  SMTP_FROM: z
    .string()
    .regex(/^[^\r\n]+@[^\r\n]+$/, "must look like Agency <trips@agency.example>")
    .default("Holdfast <no-reply@localhost>"),
  AMADEUS_BASE_URL: httpUrl.optional(),
  AMADEUS_CLIENT_ID: text,
  AMADEUS_CLIENT_SECRET: text,
  SABRE_BASE_URL: httpUrl.optional(),
  SABRE_SOAP_URL: httpUrl.optional(),
  SABRE_USER_ID: text,
  SABRE_PASSWORD: text,
  SABRE_PCC: text,
  DUFFEL_BASE_URL: httpUrl.default("https://api.duffel.com"),
  DUFFEL_ACCESS_TOKEN: z
    .string()
    .regex(/^[!-~]+$/, "must be one word")
    .optional(),
  ...supplierVariables.shape,
  STRIPE_BASE_URL: httpUrl.default("https://api.stripe.com"),
  STRIPE_SECRET_KEY: text,
  STRIPE_WEBHOOK_SECRET: text,
  STRIPE_PUBLISHABLE_KEY: text,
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
  return { kind: "ok", settings: { ...settings, liveCredentials: toCredentials(variables) } };
}

function toSettings(variables: Variables): Settings {
  const hasModel = variables.OPENAI_API_KEY || variables.OPENAI_BASE_URL;
  const model = {
    // A local server needs no key, but the provider's client insists on one.
    apiKey: variables.OPENAI_API_KEY ?? "none",
    baseUrl: variables.OPENAI_BASE_URL ?? "https://api.openai.com/v1",
    name: variables.HOLDFAST_MODEL,
    timeoutMs: variables.HOLDFAST_MODEL_TIMEOUT_MS,
  };
  return {
    mode: variables.HOLDFAST_MODE,
    brand: toBrand(variables),
    safety: toSafetySettings(variables, variables.HOLDFAST_MODE),
    logLevel: variables.HOLDFAST_LOG_LEVEL,
    databaseUrl: variables.DATABASE_URL,
    redisUrl: variables.REDIS_URL,
    sandboxUrl: variables.SANDBOX_URL,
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

/** A travel supplier is set up wholly or not at all, and there must be one. */
function missingInLiveMode(variables: Variables): string[] {
  const suppliers = ["AMADEUS_", "SABRE_"]
    .map((prefix) => SETTING_NAMES.filter((name) => name.startsWith(prefix)))
    .filter((names) => names.some((name) => variables[name]));
  const required = ["DATABASE_URL", "STRIPE_SECRET_KEY", "STRIPE_WEBHOOK_SECRET"] as const;
  const missing = [...required, ...suppliers.flat()].filter((name) => !variables[name]);
  const hasSupplier = suppliers.length > 0 || variables.DUFFEL_ACCESS_TOKEN;
  const anySupplier = "DUFFEL_ACCESS_TOKEN or the AMADEUS_ or SABRE_ settings";
  const agency = missingForAgency(variables, suppliers.length > 0);
  return [...missing, ...agency, ...(hasSupplier ? [] : [anySupplier])];
}

function toCredentials(variables: Variables): Credentials | undefined {
  const amadeus = whole({
    baseUrl: variables.AMADEUS_BASE_URL,
    clientId: variables.AMADEUS_CLIENT_ID,
    clientSecret: variables.AMADEUS_CLIENT_SECRET,
  });
  const sabre = whole({
    baseUrl: variables.SABRE_BASE_URL,
    soapUrl: variables.SABRE_SOAP_URL,
    userId: variables.SABRE_USER_ID,
    password: variables.SABRE_PASSWORD,
    pcc: variables.SABRE_PCC,
  });
  const duffel = whole({
    baseUrl: variables.DUFFEL_BASE_URL,
    accessToken: variables.DUFFEL_ACCESS_TOKEN,
  });
  const stripe = whole({
    baseUrl: variables.STRIPE_BASE_URL,
    secretKey: variables.STRIPE_SECRET_KEY,
    webhookSecret: variables.STRIPE_WEBHOOK_SECRET,
  });
  const publishableKey = variables.STRIPE_PUBLISHABLE_KEY;
  return stripe && { amadeus, sabre, duffel, stripe: { ...stripe, publishableKey } };
}

function whole<Field extends string>(
  fields: Record<Field, string | undefined>,
): Record<Field, string> | undefined {
  const isWhole = (given: typeof fields): given is Record<Field, string> =>
    Object.values(given).every(Boolean);
  return isWhole(fields) ? fields : undefined;
}
