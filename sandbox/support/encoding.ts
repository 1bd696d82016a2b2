import type { z } from "zod";

/** Undefined for text that is not JSON, which no request schema accepts. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** An opaque key that carries its own meaning, so that it needs no storage and never goes stale. */
export function encodeKey(value: unknown): string {
  return Buffer.from(JSON.stringify(value)).toString("base64url");
}

export function decodeKey<T>(schema: z.ZodType<T>, key: string): T | undefined {
  return schema.safeParse(parseJson(Buffer.from(key, "base64url").toString())).data;
}

export type Flaw = { field: string; message: string; isMissing: boolean };

export function flawsOf(error: z.ZodError): Flaw[] {
  return error.issues.map((issue) => {
    const path = issue.code === "unrecognized_keys" ? [...issue.path, ...issue.keys] : issue.path;
    return {
      field: path.join(".") || "body",
      message: issue.message,
      isMissing: issue.message.endsWith("received undefined"),
    };
  });
}
