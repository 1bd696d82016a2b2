import { createHash } from "node:crypto";
import { once } from "node:events";
import { pipeline, type Readable } from "node:stream";
import { createGunzip } from "node:zlib";
import { z } from "zod";
import {
  type BackupRecord,
  BackupRefusal,
  FORMAT,
  type Header,
  headerSchema,
  recordSchema,
  trailerSchema,
  VERSION,
} from "./format";
import { linesOf } from "./lines";

/** `records` ends without an error only if the whole file was as it was written. */
export type Backup = { header: Header; records: AsyncIterable<BackupRecord> };

const GZIP_FIRST_BYTE = 0x1f;
const FOREIGN = "it is not a Holdfast backup";
const CUT_SHORT = "it is cut short";
const DAMAGED = "it is damaged";

const anyVersionSchema = z.object({ format: z.literal(FORMAT), version: z.number() });

/** Reads as far as the header. A backup that a browser or a person has unpacked is read too. */
export async function openBackup(source: Readable): Promise<Backup> {
  const lines = textOf(source);
  const { value: first = "" } = await lines.next();
  const declared = anyVersionSchema.safeParse(jsonOf(first));
  if (!declared.success) throw new BackupRefusal(first ? FOREIGN : "it is empty");
  if (declared.data.version > VERSION) {
    throw new BackupRefusal("a newer Holdfast made it. Restore it with that release");
  }
  const header = headerSchema.safeParse(jsonOf(first));
  if (!header.success) throw new BackupRefusal(DAMAGED);
  return { header: header.data, records: recordsAfter(first, lines) };
}

async function* recordsAfter(
  header: string,
  lines: AsyncGenerator<string>,
): AsyncGenerator<BackupRecord> {
  const digest = createHash("sha256").update(`${header}\n`);
  for await (const line of lines) {
    const json = jsonOf(line);
    const record = recordSchema.safeParse(json);
    if (!record.success) {
      const isLast = (await lines.next()).done;
      const sha256 = trailerSchema.safeParse(json).data?.sha256;
      if (isLast && sha256 === digest.digest("hex")) return;
      throw new BackupRefusal(isLast && json === undefined ? CUT_SHORT : DAMAGED);
    }
    digest.update(`${line}\n`);
    yield record.data;
  }
  throw new BackupRefusal(CUT_SHORT);
}

/** The lines that hold anything, whatever ends them. */
async function* textOf(source: Readable): AsyncGenerator<string, undefined> {
  try {
    for await (const line of linesOf(unpacked(source))) if (line.trim()) yield line.trim();
  } catch (error) {
    const { code = "" } = Object(error);
    if (!code.startsWith("Z_")) throw error;
    throw new BackupRefusal(code === "Z_BUF_ERROR" ? CUT_SHORT : DAMAGED);
  }
}

async function* unpacked(source: Readable): AsyncGenerator<Uint8Array> {
  await once(source, "readable");
  const start: Buffer | null = source.read();
  if (!start) return;
  source.unshift(start);
  // An error of either stream reaches the reader through the last.
  yield* start[0] === GZIP_FIRST_BYTE ? pipeline(source, createGunzip(), () => {}) : source;
  // An editor may have dropped the last line's end.
  yield Buffer.from("\n");
}

function jsonOf(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}
