import { isUtf8 } from "node:buffer";
import type { z } from "zod";
import { problem } from "./problem";

type BodyResult<Body> = { kind: "ok"; body: Body } | { kind: "refused"; response: Response };
type FieldError = { field: string; message: string };

const BODY_LIMIT_BYTES = 64 * 1024;
const DEEPEST_NESTING = 16;
const MOST_ERRORS_SHOWN = 5;

/** Reads JSON whatever the Content-Type says, since `curl -d` says otherwise. Empty is `{}`. */
export async function readBody<Body>(
  request: Request,
  schema: z.ZodType<Body>,
): Promise<BodyResult<Body>> {
  const bytes = await readBytes(request);
  if (bytes.kind === "refused") return bytes;
  if (!isUtf8(bytes.body)) return refused(problem(400, "invalid_json", "The body is not UTF-8."));
  let json: unknown;
  try {
    json = JSON.parse(bytes.body.toString().trim() || "{}");
  } catch {
    return refused(problem(400, "invalid_json", "The body is not valid JSON."));
  }
  if (isDeeperThan(DEEPEST_NESTING, json)) {
    const detail = `The body is nested more than ${DEEPEST_NESTING} deep.`;
    return refused(problem(400, "invalid_request", detail));
  }
  const parsed = schema.safeParse(json);
  if (parsed.success) return { kind: "ok", body: parsed.data };
  const errors = fieldErrors(parsed.error.issues, []).slice(0, MOST_ERRORS_SHOWN);
  const detail = errors.map(({ field, message }) => `${field}: ${message}`).join("; ");
  return refused(problem(400, "invalid_request", detail, { errors }));
}

/** The body as it was sent, for a signature to be checked. Reading stops at the limit. */
export async function readBytes(request: Request): Promise<BodyResult<Buffer>> {
  const chunks: Uint8Array[] = [];
  const reader = request.body?.getReader();
  let sizeBytes = 0;
  while (reader) {
    const { done, value } = await reader.read();
    if (done) break;
    sizeBytes += value.length;
    if (sizeBytes > BODY_LIMIT_BYTES) {
      const detail = `The body is over the limit of ${BODY_LIMIT_BYTES / 1024} kB.`;
      return refused(problem(413, "body_too_large", detail));
    }
    chunks.push(value);
  }
  return { kind: "ok", body: Buffer.concat(chunks) };
}

function isDeeperThan(depth: number, json: unknown): boolean {
  if (typeof json !== "object" || json === null) return false;
  return depth === 0 || Object.values(json).some((part) => isDeeperThan(depth - 1, part));
}

function refused(response: Response): BodyResult<never> {
  return { kind: "refused", response };
}

function fieldErrors(issues: readonly z.core.$ZodIssue[], parent: PropertyKey[]): FieldError[] {
  return issues.flatMap((issue) => {
    const path = [...parent, ...issue.path];
    // Of a union, zod says only "Invalid input". The nearest of its forms names the cause.
    if (issue.code === "invalid_union" && issue.message === "Invalid input") {
      const [nearest] = issue.errors.toSorted((a, b) => distanceOf(a) - distanceOf(b));
      if (nearest) return fieldErrors(nearest, path);
    }
    return [{ field: path.map(String).join(".") || "body", message: issue.message }];
  });
}

/** A form that fails deep inside is nearer to what was meant than one that fails at its top. */
function distanceOf(issues: readonly z.core.$ZodIssue[]): number {
  return Math.max(...issues.map((issue) => 1 / (issue.path.length + 1)));
}
