import { waiverSchema } from "./schema";
import { aboutSchema, type ExceptionSummary, statusSchema } from "./summary";

type Row = {
  id: string;
  about: string;
  partId: string | null;
  status: string;
  decideBy: Date;
  waiver: unknown;
};

/** Time ends a request or a grant by itself, whether or not the sweep has come by yet. */
export function summarizeException(row: Row, now: Date): ExceptionSummary {
  const stored = statusSchema.parse(row.status);
  const until = row.waiver ? waiverSchema.parse(row.waiver).expiresAt : row.decideBy.toISOString();
  const ended = stored === "pending" ? "lapsed" : stored === "granted" ? "expired" : stored;
  const status = new Date(until) <= now ? ended : stored;
  const about = aboutSchema.parse(row.about);
  return { id: row.id, about, partId: row.partId ?? undefined, status, until };
}
