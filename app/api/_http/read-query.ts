import type { z } from "zod";
import { problem } from "./problem";

type QueryResult<Query> = { kind: "ok"; query: Query } | { kind: "refused"; response: Response };

/** A parameter left empty is absent, as a form sends it. */
export function readQuery<Query>(request: Request, schema: z.ZodType<Query>): QueryResult<Query> {
  const given = [...new URL(request.url).searchParams].filter(([, value]) => value !== "");
  const parsed = schema.safeParse(Object.fromEntries(given));
  if (parsed.success) return { kind: "ok", query: parsed.data };
  const detail = parsed.error.issues.map(({ path, message }) => `${path.join(".")}: ${message}`);
  return { kind: "refused", response: problem(400, "invalid_request", detail.join("; ")) };
}
