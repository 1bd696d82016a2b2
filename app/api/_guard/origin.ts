import { currentRuntime } from "@/lib/platform/runtime";
import { problem } from "../_http/problem";

const READS = ["GET", "HEAD", "OPTIONS"];

/** Refuses a write that a page of another site had a browser make. A script names no origin. */
export function refuseOtherOrigins({ method, headers }: Request): Response | undefined {
  const origin = headers.get("origin");
  if (READS.includes(method) || origin === null) return undefined;
  // A browser's own word, which no page can set, and which holds where a proxy renames the host.
  if (headers.get("sec-fetch-site") === "same-origin") return undefined;
  const isOurs =
    (URL.canParse(origin) && new URL(origin).host === headers.get("host")) ||
    origin === URL.parse(currentRuntime().settings.publicUrl ?? "")?.origin;
  if (isOurs) return undefined;
  return problem(403, "other_origin", "A page of another site cannot make this request.");
}
