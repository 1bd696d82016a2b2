import { appendFileSync, existsSync, readFileSync, truncateSync } from "node:fs";
import { deflateRawSync, inflateRawSync } from "node:zlib";
import { z } from "zod";
import { parseJson } from "../support/encoding";

const HEADER = JSON.stringify({ format: "holdfast-sandbox-world", version: 2 });

/** A null value deletes the key. */
const entrySchema = z.tuple([z.string(), z.string(), z.unknown()]);
type Entry = z.infer<typeof entrySchema>;

function readEntries(path: string): Entry[] {
  const bytes = readFileSync(path);
  // A line cut short by a crash was never answered for, so dropping it loses nothing.
  const wholeBytes = bytes.lastIndexOf("\n") + 1;
  if (wholeBytes < bytes.length) truncateSync(path, wholeBytes);
  if (wholeBytes === 0) return [];
  const [header, ...lines] = bytes.toString("utf8", 0, wholeBytes - 1).split("\n");
  if (header !== HEADER) throw new Error(`${path} is not a journal that this version can read`);
  return lines.flatMap((line, index) => {
    const entries = z.array(entrySchema).safeParse(parseJson(line));
    if (!entries.success) throw new Error(`${path} is damaged at line ${index + 2}`);
    return entries.data;
  });
}

/** Keyed rows, in the order first written. A changed row must be `set` again to be saved. */
export type Table<T> = Pick<Map<string, T>, "get" | "has" | "values" | "entries" | "size"> & {
  set(key: string, value: T): void;
  delete(key: string): void;
};

/** Rows that are added by the thousand and seldom read. Each commit's are kept compressed. */
export type Log<T> = { add(row: T): void; read(): T[] };

/** Tables held in memory and, given a path, in a file to which each commit adds one line. */
export class Journal {
  private readonly stored = new Map<string, Map<string, unknown>>();
  private uncommitted: Entry[] = [];
  private readonly packers: (() => void)[] = [];
  private hasHeader: boolean;

  constructor(private path: string | undefined) {
    const entries = path && existsSync(path) ? readEntries(path) : [];
    this.hasHeader = entries.length > 0;
    if (path && !this.hasHeader && existsSync(path)) truncateSync(path, 0);
    for (const [table, key, value] of entries) {
      const rows = this.stored.get(table) ?? new Map();
      this.stored.set(table, rows);
      if (value === null) rows.delete(key);
      else rows.set(key, value);
    }
  }

  table<T>(name: string, schema: z.ZodType<T>): Table<T> {
    const rows = new Map<string, T>();
    for (const [key, value] of this.stored.get(name) ?? []) rows.set(key, schema.parse(value));
    this.stored.delete(name);
    return {
      get: (key) => rows.get(key),
      has: (key) => rows.has(key),
      values: () => rows.values(),
      entries: () => rows.entries(),
      get size() {
        return rows.size;
      },
      set: (key, value) => {
        rows.set(key, value);
        this.uncommitted.push([name, key, value]);
      },
      delete: (key) => {
        if (rows.delete(key)) this.uncommitted.push([name, key, null]);
      },
    };
  }

  log<T>(name: string, schema: z.ZodType<T>): Log<T> {
    const batches = this.table(name, z.base64());
    const loose: T[] = [];
    this.packers.push(() => {
      if (loose.length === 0) return;
      const packed = deflateRawSync(JSON.stringify(loose.splice(0)), { level: 1 });
      batches.set(String(batches.size), packed.toString("base64"));
    });
    const unpack = (batch: string): T[] =>
      schema.array().parse(JSON.parse(inflateRawSync(Buffer.from(batch, "base64")).toString()));
    return {
      add: (row) => void loose.push(row),
      read: () => [...batches.values()].flatMap(unpack).concat(loose),
    };
  }

  commit(): void {
    for (const pack of this.packers) pack();
    if (this.path && this.uncommitted.length > 0) {
      const header = this.hasHeader ? "" : `${HEADER}\n`;
      appendFileSync(this.path, `${header}${JSON.stringify(this.uncommitted)}\n`);
      this.hasHeader = true;
    }
    this.uncommitted = [];
  }

  /** Stops writing, so that a call still in flight cannot bring a deleted file back. */
  detach(): void {
    this.path = undefined;
  }
}
