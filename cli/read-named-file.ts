import { readFileSync } from "node:fs";
import { fail } from "@/bin/process.mjs";

const STANDARD_INPUT = 0;
const CAUSES: Record<string, string> = {
  ENOENT: "there is no such file",
  EISDIR: "it is a folder",
  EACCES: "permission is denied",
};

/** A file that the user named; "-" is stdin. One that cannot be read ends the command. */
export function readNamedFile(path: string): Buffer {
  try {
    return readFileSync(path === "-" ? STANDARD_INPUT : path);
  } catch (error) {
    const { code, message } = Object(error);
    return fail(`Cannot read ${path}: ${CAUSES[code] ?? message}.`);
  }
}
