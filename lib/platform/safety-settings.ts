import { z } from "zod";
import { oneOf, wholeNumberOf } from "./setting-forms";

/** What is counted against a visitor and an address. */
export type Metered = "turns" | "searches" | "worlds";

export type SafetySettings = {
  /** For one visitor: turns a minute, and searches and worlds an hour. */
  limits: Record<Metered, number>;
  /** How many proxies of our own stand between a browser and this process. */
  trustedProxies: number;
  sandboxPasscode?: string;
  /** What someone who is no member gets: nothing, public rates, or all that members get. */
  guests: (typeof GUEST_ACCESS)[number];
  /** Whoever confirms an address at one of these becomes a member. */
  memberDomains: string[];
};

// A sandbox's searches are free, and tests make them quickly.
const DEFAULT_LIMITS = {
  live: { turns: 60, searches: 120, worlds: 0 },
  sandbox: { turns: 600, searches: 3_000, worlds: 300 },
};

const GUEST_ACCESS = ["none", "public", "members"] as const;
const SHORTEST_PASSCODE = 8;

const domains = z
  .string()
  .transform((list) => list.toLowerCase().match(/[^\s,;]+/g) ?? [])
  .transform((names) => names.map((name) => name.replace(/^@/, "")))
  .refine(
    (names) => names.every((name) => z.regexes.domain.test(name)),
    "must list domains, such as example.com, example.org",
  );

export const safetyVariables = z.object({
  HOLDFAST_TURNS_PER_MINUTE: wholeNumberOf("turns").optional(),
  HOLDFAST_SEARCHES_PER_HOUR: wholeNumberOf("searches").optional(),
  HOLDFAST_WORLDS_PER_HOUR: wholeNumberOf("worlds").optional(),
  HOLDFAST_TRUSTED_PROXIES: wholeNumberOf("proxies", { least: 0, most: 9 }).optional(),
  HOLDFAST_GUESTS: oneOf(GUEST_ACCESS).optional(),
  HOLDFAST_MEMBER_DOMAINS: domains.default([]),
  HOLDFAST_SANDBOX_PASSCODE: z
    .string()
    .min(SHORTEST_PASSCODE, `must have at least ${SHORTEST_PASSCODE} characters`)
    .regex(/^[ -~]+$/, "must be plain letters, digits and symbols, as it travels in a header")
    .optional(),
});

export function toSafetySettings(
  variables: z.infer<typeof safetyVariables>,
  mode: keyof typeof DEFAULT_LIMITS,
): SafetySettings {
  const defaults = DEFAULT_LIMITS[mode];
  // Every live search is billed to the agency.
  const guests = variables.HOLDFAST_GUESTS ?? (mode === "live" ? "none" : "members");
  return {
    limits: {
      turns: variables.HOLDFAST_TURNS_PER_MINUTE ?? defaults.turns,
      searches: variables.HOLDFAST_SEARCHES_PER_HOUR ?? defaults.searches,
      worlds: variables.HOLDFAST_WORLDS_PER_HOUR ?? defaults.worlds,
    },
    // Live mode needs a proxy for HTTPS, and all would share its address. Where guests can search,
    // a forged address would cost money, so there a proxy is trusted only on the operator's word.
    trustedProxies:
      variables.HOLDFAST_TRUSTED_PROXIES ?? (mode === "live" && guests === "none" ? 1 : 0),
    sandboxPasscode: variables.HOLDFAST_SANDBOX_PASSCODE,
    guests,
    memberDomains: variables.HOLDFAST_MEMBER_DOMAINS,
  };
}
