import { STATUS_CODES } from "node:http";

/** RFC 9457 problem details. `errors` names each field at fault. */
export function problem(
  status: number,
  detail: string,
  errors?: { field: string; message: string }[],
): Response {
  const body = { type: "about:blank", title: STATUS_CODES[status], status, detail, errors };
  return Response.json(body, { status, headers: { "content-type": "application/problem+json" } });
}

export function badFields(flaws: { field: string; message: string }[]): Response {
  const errors = flaws.map(({ field, message }) => ({ field, message }));
  return problem(
    400,
    errors.map(({ field, message }) => `${field}: ${message}`).join("; "),
    errors,
  );
}
