import type { PageMessages } from "@/lib/platform/messages";
import type { AuditEvent } from "./events";

type Result = keyof PageMessages["audit"]["results"];

// The trail keeps the engine's own codes. These are the few things that they mean to a traveler.
const MEANINGS: [Result, string[]][] = [
  ["done", ["ok", "available"]],
  ["sent", ["sent"]],
  ["accepted", ["accepted"]],
  ["complete", ["complete", "captured"]],
  ["held", ["held", "authorized"]],
  ["waiting", ["requested", "partly_ticketed", "processing", "needs_authentication"]],
  ["ended", ["cancelled", "released"]],
  ["passed", ["passed", "agrees"]],
  ["partial", ["partial"]],
  ["blocked", ["blocked"]],
  ["refused", ["rejected", "refused", "declined"]],
  ["gone", ["gone", "not_found", "unknown_property"]],
  ["unclear", ["unknown", "timeout", "connection_lost", "unreadable_reply", "unanswered"]],
];

const SETBACKS: Result[] = ["blocked", "refused", "gone", "unclear", "failed"];

/** A code that is not known here is never worded as a success. */
export function resultOf({ data }: AuditEvent): Result {
  const [code = ""] = (data.outcome ?? data.verdict ?? "ok").split(":");
  return MEANINGS.find(([, codes]) => codes.includes(code))?.[0] ?? "failed";
}

export function isSetback(event: AuditEvent): boolean {
  if (event.type === "case_closed") return false;
  return event.type === "undo" || SETBACKS.includes(resultOf(event));
}
