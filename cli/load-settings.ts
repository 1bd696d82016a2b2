import { statSync } from "node:fs";
import { fail } from "@/bin/process.mjs";
import { readEnvFile } from "@/lib/platform/env-file";
import { readSettings, type Settings } from "@/lib/platform/settings";
import { readNamedFile } from "./read-named-file";

/** From the environment, then `.env` in the working folder. A bad setting ends the command. */
export function loadSettings(): Settings {
  const hasFile = statSync(".env", { throwIfNoEntry: false })?.isFile();
  const saved = readEnvFile(hasFile ? readNamedFile(".env") : new Uint8Array());
  if (saved.kind === "invalid") fail(saved.problem);
  const read = readSettings({ ...saved.variables, ...process.env });
  return read.kind === "ok" ? read.settings : fail(read.problem);
}
