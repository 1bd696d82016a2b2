import { z } from "zod";
import type { Scope } from "@/lib/platform/scope";
import { matchingConversations, periodOf } from "./matching";
import type { TrailQuery } from "./schema";

export const MAX_CSV_EVENTS = 50_000;

const COLUMNS = ["mode", "conversation", "seq", "at", "type", "text", "data", "personal", "hash"];
// Without it, Excel reads UTF-8 as a local code page.
const BYTE_ORDER_MARK = "\ufeff";

const rowsSchema = z.array(
  z.object({
    chainId: z.string(),
    seq: z.int(),
    at: z.date(),
    type: z.string(),
    data: z.string(),
    details: z.string().nullable(),
    hash: z.string(),
  }),
);
const saidSchema = z.object({ text: z.string() }).catch({ text: "" });

/** The events, on the query's days, of every conversation that matches. Null when too many. */
export async function eventsAsCsv(scope: Scope, query: TrailQuery): Promise<string | null> {
  const { gte, lt } = periodOf(query);
  const events = rowsSchema.parse(
    await scope.db.$queryRaw`
      SELECT v."chainId", v.seq, v.at, v.type, v.data, p.details, v.hash
      FROM "AuditEvent" v LEFT JOIN "AuditPersonal" p USING ("chainId", seq)
      WHERE v.at >= ${gte} AND v.at < ${lt}
        AND v."chainId" IN (SELECT chain.id ${matchingConversations(scope.organizationId, query)})
      ORDER BY v."chainId", v.seq LIMIT ${MAX_CSV_EVENTS + 1}`,
  );
  if (events.length > MAX_CSV_EVENTS) return null;
  const rows = events.map(({ chainId, seq, at, type, data, details, hash }) => {
    const { text } = saidSchema.parse(JSON.parse(details ?? "null"));
    const { mode } = scope.settings;
    return [mode, chainId, String(seq), at.toISOString(), type, text, data, details ?? "", hash];
  });
  return (
    BYTE_ORDER_MARK + [COLUMNS, ...rows].map((row) => `${row.map(cell).join(",")}\r\n`).join("")
  );
}

/** A spreadsheet runs a cell that starts like a formula, quoted or not. An apostrophe stops it. */
function cell(text: string): string {
  const inert = /^\s*[=+\-@＝＋－＠]|^[\t\r\n]/.test(text) ? `'${text}` : text;
  return `"${inert.replaceAll('"', '""')}"`;
}
