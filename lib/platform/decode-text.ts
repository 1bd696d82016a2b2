import { getBOMEncoding, TextDecoder } from "@exodus/bytes/encoding-lite.js";

export const NOT_TEXT = "it is not UTF-8, or UTF-16 with a byte order mark. Save it as UTF-8";

/** A file's text: UTF-8, unless a byte order mark says UTF-16. Null for any other bytes. */
export function decodeText(bytes: Uint8Array): string | null {
  try {
    const text = new TextDecoder(getBOMEncoding(bytes) ?? "utf-8", { fatal: true }).decode(bytes);
    return text.includes("\0") ? null : text;
  } catch {
    return null;
  }
}
