import { z } from "zod";
import type { Reply } from "../http/gateway";
import type { OrderRef, OrderWrite, RejectionReason } from "../outcomes";

// Booking Management answers 200 whatever happened, and lists errors and warnings together.

const problemSchema = z.object({
  category: z.string().default(""),
  type: z.string().default(""),
  description: z.string().default(""),
});
export type Problem = z.infer<typeof problemSchema>;

const problemsSchema = z.object({
  confirmationId: z.unknown().optional(),
  errors: z.array(problemSchema).default([]),
  warnings: z.array(problemSchema).default([]),
});

/** After any of these the write may have happened, even where it is called a warning. */
const IN_DOUBT = /TIMEOUT|EXTERNAL_SERVER_ERROR|INTERNAL_SERVER_ERROR|UNABLE_TO_RETRIEVE_/;

const STILL_ISSUING = ["FULFILLMENT_NOT_CONFIRMED", "UNABLE_TO_RETRIEVE_TICKETS"];

/** Called warnings, but nothing was done. */
const NOTHING_DONE = ["NO_ITEMS_CANCELLED", "NO_TICKETS_VOIDED"];

/** Errors that say that the write was turned down. Any other leaves it in doubt. */
const TURNED_DOWN =
  /^(UNABLE_TO_|TRAVELER_|INVALID_|BOOKING_NOT_FOUND|PRINTER_|DOWNLINE_SERVICE_ERROR)/;

/** The airline has yet to send its own locator. Nothing was issued, and a later try can work. */
const TOO_EARLY = /NEED AIRLINE PNR LOCATOR/;

// Matched against type and description, since a downline error says what it is only in words.
const REASONS: readonly (readonly [RegExp, RejectionReason])[] = [
  [/WRONG_STATUS_CODE/, "sold_out"],
  [/THRESHOLD_EXCEEDED|PRICE_CHANGE|PRICE (HAS )?(CHANGE|INCREASE)/i, "price_changed"],
  [/EXPIRED|INVALID_BOOKING_KEY/i, "offer_expired"],
  [/TRAVELER_|DUPLICATE_NAMES|SECURITY DATA/, "traveler_data"],
  [/UNABLE_TO_VOID_TICKET (?!.*\bno (live )?tickets?\b)/, "too_late"],
];

export function problemsIn({ body }: Reply): Problem[] {
  const { errors = [], warnings = [] } = problemsSchema.safeParse(body).data ?? {};
  return [...errors, ...warnings.map((warning) => ({ ...warning, category: "WARNING" }))];
}

export function errorsAmong(problems: readonly Problem[]): Problem[] {
  return problems.filter(({ category, type }) => {
    return category !== "WARNING" || NOTHING_DONE.includes(type);
  });
}

/** Types only: a description can quote a traveler's name. */
export function describe(problems: readonly Problem[]): string {
  return problems.map(({ type }) => type).join("; ");
}

/** A reply that names a record was let in, whatever else it says. */
export function refusesToken({ body }: Reply): boolean {
  const reply = problemsSchema.safeParse(body).data;
  if (!reply || reply.confirmationId !== undefined) return false;
  return reply.errors.some(({ type }) => type === "UNAUTHORIZED_ACCESS");
}

/** Sabre has taken a ticket call, and only reading the booking will show what came of it. */
export function isStillIssuing(reply: Reply): boolean {
  return problemsIn(reply).some(({ type }) => STILL_ISSUING.includes(type));
}

/** How a write went wrong, or undefined if it reports nothing that matters. */
export function setbackIn(reply: Reply, record?: OrderRef): OrderWrite | undefined {
  const problems = problemsIn(reply);
  const errors = errorsAmong(problems);
  const inDoubt: OrderWrite = { kind: "unknown", cause: "supplier_error", order: record };
  if (problems.some(({ category, type }) => IN_DOUBT.test(`${category} ${type}`))) return inDoubt;
  if (errors.length === 0 && reply.status < 400) return undefined;
  if (reply.status < 400 && !errors.some(isTurnedDown)) return inDoubt;
  const said = errors.map(({ type, description }) => `${type} ${description}`).join("\n");
  if (TOO_EARLY.test(said))
    return { kind: "not_sent", cause: "supplier_error", detail: describe(errors) };
  const reason = REASONS.find(([pattern]) => pattern.test(said))?.[1] ?? "supplier_error";
  const detail = describe(errors) || `HTTP ${reply.status}`;
  return { kind: "rejected", reason, detail, leftover: record };
}

function isTurnedDown({ category, type }: Problem): boolean {
  return category === "BAD_REQUEST" || NOTHING_DONE.includes(type) || TURNED_DOWN.test(type);
}
