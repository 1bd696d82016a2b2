import { z } from "zod";
import { parseMoney } from "@/lib/travel/money";

// The forms that a setting's text can take. Each error follows the setting's name.

const LONGEST_TIMER_MS = 2 ** 31 - 1;

export const text = z.string().optional();
export const httpUrl = z
  .url({ protocol: /^https?$/, error: "must be an http:// or https:// address" })
  .transform((url) => url.replace(/\/+$/, ""));
export const milliseconds = wholeNumberOf("milliseconds");

export function wholeNumberOf(
  unit: string,
  { least = 1, most = LONGEST_TIMER_MS } = {},
): z.ZodType<number, string> {
  const error = `must be a whole number of ${unit} from ${least} to ${most}`;
  return z
    .string()
    .regex(/^\d+$/, error)
    .transform(Number)
    .refine((count) => count >= least && count <= most, error);
}

export function oneOf<const Word extends string>(words: readonly Word[]): z.ZodType<Word, string> {
  return z
    .string()
    .toLowerCase()
    .pipe(z.enum(words, { error: `must be one of ${words.join(", ")}` }));
}

export function serverUrl(scheme: RegExp, example: string): z.ZodOptional<z.ZodString> {
  // An address of a Unix socket has a user and no host, which the URL standard does not allow.
  const isValid = (url: string): boolean =>
    scheme.test(url) && URL.canParse(url.replace("@/", "@host/"));
  const error = `must look like ${example}, with any symbol in the password percent-encoded`;
  return z.string().refine(isValid, error).optional();
}

export const dollars = z.string().transform((amount, context) => {
  const money = parseMoney(amount.replace(/^\$/, ""), "USD");
  if (money && money.minor >= 0) return money;
  context.addIssue({ code: "custom", message: "must be an amount in dollars, such as 3.25" });
  return z.NEVER;
});
