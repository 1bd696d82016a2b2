import { z } from "zod";
import type { Failed, Read } from "../outcomes";
import { failed, lenientList, ok } from "../parsing";
import { gatewayFailureIn, type Sabre, saysNoResults } from "./connection";

// Hotel and car calls answer 200 whatever happened, and say what in `ApplicationResults`.

const NOTHING_ON_SALE = [
  /WARN\.0424/,
  /no (results|rates?|rooms?|cars?|vehicles?|availability)/i,
  /sold out|no longer available|rate (is )?not available|rate (has )?expired/i,
];

/** One vendor did not answer, so an empty list does not mean that there is nothing. */
const VENDOR_FAILED = /WARN\.0724/;

const text = z.string().optional();

const notesSchema = lenientList(
  z.object({
    SystemSpecificResults: lenientList(
      z.object({ Message: lenientList(z.object({ code: text, value: text })) }),
    ),
  }),
);

export const resultsSchema = z.object({
  status: z.string(),
  Error: notesSchema,
  Warning: notesSchema,
});
export type Results = z.infer<typeof resultsSchema>;

/** Every error and warning, each as its code and its words. */
export function notesIn(results: Results): string {
  return [...results.Error, ...results.Warning]
    .flatMap((note) => note.SystemSpecificResults)
    .flatMap((result) => result.Message)
    .map(({ code = "", value = "" }) => `${code} ${value}`.trim())
    .join("; ");
}

export function saysNothingOnSale(results: Results): boolean {
  return NOTHING_ON_SALE.some((words) => words.test(notesIn(results)));
}

/** Whether a list with nothing in it is an answer. */
export function vouchesForNone(results: Results): boolean {
  const hasAnswered = results.status === "Complete" && !VENDOR_FAILED.test(notesIn(results));
  return hasAnswered || saysNothingOnSale(results);
}

export function failureIn(results: Results): Failed {
  return failed("supplier_error", notesIn(results) || results.status);
}

/** Null when Sabre's gateway says that there are no results. */
export async function ask<T>(
  sabre: Sabre,
  path: string,
  body: object,
  schema: z.ZodType<T>,
): Promise<Read<T | null>> {
  const reply = await sabre.gateway.read({ method: "POST", path, body });
  if (reply.kind === "failed") return reply;
  if (saysNoResults(reply.value)) return ok(null);
  const parsed = schema.safeParse(reply.value.body);
  return parsed.success ? ok(parsed.data) : gatewayFailureIn(reply.value);
}
