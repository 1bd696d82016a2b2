import { parseDocument } from "yaml";
import { decodeText } from "@/lib/platform/decode-text";
import { type Policy, policySchema } from "./format";

export type PolicyReading =
  { kind: "ok"; policy: Policy } | { kind: "invalid"; problems: string[] };

/** Reads a policy saved as YAML or JSON, in whatever encoding an editor gave it. */
export function readPolicyFile(bytes: Uint8Array): PolicyReading {
  const document = parseDocument(decodeText(bytes));
  if (document.errors.length > 0) {
    const problems = document.errors.map(({ message }) => message.replace(/:?\n[\s\S]*/, ""));
    return { kind: "invalid", problems };
  }
  if (document.contents === null) return { kind: "invalid", problems: ["The file is empty"] };
  const parsed = policySchema.safeParse(document.toJS());
  if (parsed.success) return { kind: "ok", policy: parsed.data };
  const problems = parsed.error.issues.map(({ path, message }) =>
    path.length > 0 ? `${path.join(".")}: ${message}` : message,
  );
  return { kind: "invalid", problems };
}
