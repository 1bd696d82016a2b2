import { readFileSync } from "node:fs";
import { fail } from "@/bin/process.mjs";

const STANDARD_INPUT = 0;
const CAUSES: Record<string, string> = {
  ENOENT: "there is no such file",
  EISDIR: "it is a folder",
  EACCES: "permission is denied",
  ENOSPC: "the disk is full",
};

/** A file that the user named; "-" is stdin. One that cannot be read ends the command. */
export function readNamedFile(path: string): Buffer {
  try {
    return readFileSync(path === "-" ? STANDARD_INPUT : path);
  } catch (error) {
    return fail(`Cannot read ${path}: ${causeOf(error)}.`);
  }
}

/** Why a file or a server could not be used, to end a sentence with. */
export function causeOf(error: unknown): string {
  const { code, message, meta } = Object(error);
  // Prisma wraps the database's one line in several of its own.
  return CAUSES[code] ?? meta?.driverAdapterError?.cause?.originalMessage ?? (message || code);
}
