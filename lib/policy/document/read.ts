import { parseDocument } from "yaml";
import { decodeText, NOT_TEXT } from "@/lib/platform/decode-text";
import type { Rulebook } from "../schema/rulebook";
import { isMapping } from "./fields";
import { currencySchema, documentSchemaIn } from "./schema";
import { squashed } from "./spelling";

/** `path` is the field, as in "hotels.maxNightly". It is empty for the file as a whole. */
export type Problem = { path: string; message: string };

type PolicyReading = { kind: "ok"; rules: Rulebook } | { kind: "invalid"; problems: Problem[] };

const ADVICE: Record<string, string> = {
  MULTIPLE_DOCS: "The file holds more than one policy. Keep one",
  BLOCK_AS_IMPLICIT_KEY: "This line or the next is indented wrongly, or has a second colon",
  MULTILINE_IMPLICIT_KEY: "Expected a colon and a space after the key",
};

/** With no `currency` to hold it to, a document is read in the one that it names, or in USD. */
export function readPolicy(document: unknown, currency?: string): PolicyReading {
  const entries = isMapping(document) ? Object.entries(document) : [];
  const named = entries.find(([key]) => squashed(key) === "currency")?.[1];
  const schema = documentSchemaIn(currency ?? currencySchema.safeParse(named).data ?? "USD");
  const parsed = schema.safeParse(document);
  if (parsed.success) return { kind: "ok", rules: parsed.data };
  const problems = parsed.error.issues.map(({ path, message }) => ({
    path: path.join("."),
    message,
  }));
  return { kind: "invalid", problems };
}

/** Reads a policy saved as YAML or JSON. */
export function readPolicyFile(bytes: Uint8Array, currency?: string): PolicyReading {
  const text = decodeText(bytes);
  if (text === null) return invalid(`The file cannot be read: ${NOT_TEXT}.`);
  // Every value stays text, or 1.200 would be read as 1.2 before anyone could doubt it.
  const document = parseDocument(plain(text), { schema: "failsafe", logLevel: "error" });
  const [error] = [...document.errors, ...document.warnings];
  if (error) {
    const cause = ADVICE[error.code] ?? error.message.replace(/ at line [\s\S]*/, "");
    const line = error.linePos?.[0].line ?? 1;
    const source = text
      .split(/\r\n?|\n/)
      [line - 1]?.trim()
      .slice(0, 60);
    return invalid(`Line ${line}${source ? ` (${source})` : ""}: ${cause}.`);
  }
  try {
    const contents: unknown = document.toJS();
    return contents ? readPolicy(contents, currency) : invalid("The file is empty.");
  } catch (cause) {
    // An alias is only followed now, and may lead nowhere.
    return invalid(`${Object(cause).message}.`);
  }
}

/** Undoes what word processors, mail and other editors do to text, keeping every line in its place. */
function plain(text: string): string {
  return text
    .normalize("NFKC")
    .replace(/\r\n?/g, "\n")
    .replace(/[\u200B-\u200F\u2060\uFEFF\u00AD]/g, "")
    .replace(/[“”„]/g, '"')
    .replace(/[‘’]/g, "'")
    .replace(/[‐–—−]/g, "-")
    .replace(/^[ \t]+/gm, (indent) => indent.replaceAll("\t", "  "))
    .replaceAll("\t", " ")
    .replace(/^( *)• /gm, "$1- ")
    .replace(/^```\w* *$/gm, "")
    .replace(/^ *\/\*[\s\S]*?\*\//gm, (comment) => comment.replace(/.+/g, ""))
    .replace(/(^| )\/\/[^"\n]*$|^ *\/\/.*$/gm, "");
}

function invalid(message: string): PolicyReading {
  return { kind: "invalid", problems: [{ path: "", message }] };
}

export function describeProblem({ path, message }: Problem): string {
  return path ? `${path}: ${message}` : message;
}
