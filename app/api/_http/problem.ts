import { STATUS_CODES } from "node:http";

/** RFC 9457 problem details. `code` is for programs to branch on, `detail` for people to read. */
export function problem(
  status: number,
  code: string,
  detail: string,
  extensions: Record<string, unknown> = {},
): Response {
  return Response.json(
    { type: "about:blank", title: STATUS_CODES[status], status, code, detail, ...extensions },
    { status, headers: { "content-type": "application/problem+json" } },
  );
}

export function waitInWords(seconds: number): string {
  return seconds > 120 ? `${Math.ceil(seconds / 60)} min` : `${seconds} s`;
}
