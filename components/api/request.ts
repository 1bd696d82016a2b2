import { z } from "zod";
import { inSameWorld } from "./world";

export const UNLOCK_PAGE = "/unlock";

const STAFF_ROUTES = /^\/api\/v1\/(admin|desk|staff|sandbox\/inbox)\b/;

const problemSchema = z.object({
  code: z.string().optional(),
  detail: z.string().optional(),
  errors: z
    .array(
      z
        .object({ field: z.string(), message: z.string() })
        .transform(({ field, message }) => ({ path: field, message })),
    )
    .default([]),
});

export type FieldError = { path: string; message: string };

/** A refusal changed nothing and says why. Anything else may be tried again as it is. */
export type Failure =
  | { kind: "refused"; status: number; code?: string; detail?: string; errors: FieldError[] }
  | { kind: "unavailable" };

export type Answer<Value> = { kind: "ok"; value: Value } | Failure;

export async function failureOf(response: Response): Promise<Failure> {
  if (response.status >= 500) return { kind: "unavailable" };
  const problem = problemSchema.safeParse(await response.json().catch(() => null));
  if (problem.data?.code === "passcode_needed" && location.pathname !== UNLOCK_PAGE) {
    const next = location.pathname + location.search;
    location.assign(`${UNLOCK_PAGE}?${new URLSearchParams({ next })}`);
  }
  const { code, detail, errors = [] } = problem.data ?? {};
  return {
    kind: "refused",
    status: response.status,
    code,
    detail: inWords(detail, errors),
    errors,
  };
}

/** The API puts a field's name before each cause, which is for a programmer. */
function inWords(detail: string | undefined, errors: FieldError[]): string | undefined {
  const causes = new Set(errors.map(({ message }) => message.replace(/\.?$/, ".")));
  return causes.size > 0 ? [...causes].join(" ") : detail?.replace(/^[a-z][\w.]*: /, "");
}

/** A GET, or else `method` when there is a body. */
export async function request<Value>(
  path: string,
  schema: z.ZodType<Value>,
  body?: object,
  method: "POST" | "PUT" | "DELETE" = "POST",
  headers: Record<string, string> = {},
): Promise<Answer<Value>> {
  try {
    const response = await fetch(STAFF_ROUTES.test(path) ? inSameWorld(path) : path, {
      headers: { Accept: "application/json", "Content-Type": "application/json", ...headers },
      ...(body && { method, body: JSON.stringify(body) }),
    });
    if (!response.ok) return await failureOf(response);
    return { kind: "ok", value: schema.parse(await response.json()) };
  } catch {
    return { kind: "unavailable" };
  }
}
