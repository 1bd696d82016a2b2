import { statSync } from "node:fs";
import { parseEnv } from "node:util";
import { fail } from "@/bin/process.mjs";
import { decodeText } from "@/lib/platform/decode-text";
import { readSettings, type Settings } from "@/lib/platform/settings";
import { readNamedFile } from "./read-named-file";

/** From the environment, then `.env` in the working folder. A bad setting ends the command. */
export function loadSettings(): Settings {
  const hasFile = statSync(".env", { throwIfNoEntry: false })?.isFile();
  const saved = hasFile ? parseEnv(decodeText(readNamedFile(".env"))) : {};
  const read = readSettings({ ...saved, ...process.env });
  return read.kind === "ok" ? read.settings : fail(read.problem);
}
