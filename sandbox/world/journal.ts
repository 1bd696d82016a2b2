import { appendFileSync, existsSync, readFileSync, statSync, truncateSync } from "node:fs";
import { deflateRawSync, inflateRawSync } from "node:zlib";
import { z } from "zod";
import { parseJson } from "../support/encoding";

const HEADER = JSON.stringify({ format: "holdfast-sandbox-world", version: 2 });

/** A null value deletes the key. */
const entrySchema = z.tuple([z.string(), z.string(), z.unknown()]);
type Entry = z.infer<typeof entrySchema>;

/** Line by line, since a busy world's file outgrows the longest string. */
function* entriesIn(path: string): Generator<Entry> {
  const bytes = readFileSync(path);
  for (let start = 0, line = 1; start < bytes.length; line++) {
    const end = bytes.indexOf("\n", start);
    // A line cut short by a crash was never answered for, so dropping it loses nothing.
    if (end === -1) return truncateSync(path, start);
    const text = bytes.toString("utf8", start, end);
    start = end + 1;
    if (line === 1) {
      if (text !== HEADER) throw new Error(`${path} is not a journal that this version can read`);
      continue;
    }
    const entries = z.array(entrySchema).safeParse(parseJson(text));
    if (!entries.success) throw new Error(`${path} is damaged at line ${line}`);
    yield* entries.data;
  }
}

const pack = (value: unknown): string =>
  deflateRawSync(JSON.stringify(value), { level: 1 }).toString("base64");

const unpack = (packed: unknown): unknown =>
  JSON.parse(inflateRawSync(Buffer.from(z.string().parse(packed), "base64")).toString());

/** Keyed rows, in the order first written. A changed row must be `set` again to be saved. */
export type Table<T> = Pick<Map<string, T>, "get" | "has" | "values" | "entries" | "size"> & {
  set(key: string, value: T): void;
  delete(key: string): void;
};

/** Rows that are added by the thousand and seldom read: compressed, and left in the file if any. */
export type Log<T> = { add(row: T): void; read(): T[] };

/** Tables held in memory and, given a path, in a file to which each commit adds one line. */
export class Journal {
  private readonly stored = new Map<string, Map<string, unknown>>();
  private uncommitted: Entry[] = [];
  private readonly packers: (() => void)[] = [];
  private hasHeader: boolean;

  constructor(private path: string | undefined) {
    const entries = path && existsSync(path) ? [...entriesIn(path)] : [];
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
    for (const [key, value] of this.takeStored(name)) rows.set(key, schema.parse(value));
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

  /** For large rows that are soon done with: in memory they are compressed. */
  packedTable<T>(name: string, schema: z.ZodType<T>): Pick<Table<T>, "get" | "set"> {
    const rows = new Map<string, string>();
    for (const [key, value] of this.takeStored(name)) rows.set(key, pack(value));
    return {
      get: (key) => (rows.has(key) ? schema.parse(unpack(rows.get(key))) : undefined),
      set: (key, value) => {
        rows.set(key, pack(value));
        this.uncommitted.push([name, key, value]);
      },
    };
  }

  log<T>(name: string, schema: z.ZodType<T>): Log<T> {
    let batchCount = this.takeStored(name).size;
    const unfiled: string[] = [];
    const loose: T[] = [];
    this.packers.push(() => {
      if (loose.length === 0) return;
      const batch = pack(loose.splice(0));
      if (this.path) this.uncommitted.push([name, String(batchCount++), batch]);
      else unfiled.push(batch);
    });
    const rowsOf = (batch: unknown): T[] => schema.array().parse(unpack(batch));
    return {
      add: (row) => void loose.push(row),
      read: () => [...this.filed(name), ...unfiled].flatMap(rowsOf).concat(loose),
    };
  }

  private takeStored(name: string): Map<string, unknown> {
    const rows = this.stored.get(name) ?? new Map();
    this.stored.delete(name);
    return rows;
  }

  private *filed(name: string): Generator<unknown> {
    if (!this.path || !this.hasHeader) return;
    for (const [table, , value] of entriesIn(this.path)) if (table === name) yield value;
  }

  commit(): void {
    for (const packLoose of this.packers) packLoose();
    if (this.path && this.uncommitted.length > 0) {
      const header = this.hasHeader ? "" : `${HEADER}\n`;
      const sizeBytes = this.hasHeader ? statSync(this.path).size : 0;
      try {
        appendFileSync(this.path, `${header}${JSON.stringify(this.uncommitted)}\n`);
      } catch (error) {
        // A full disk takes part of a line, and a later one after it would damage the file for good.
        truncateSync(this.path, sizeBytes);
        throw error;
      }
      this.hasHeader = true;
    }
    this.uncommitted = [];
  }

  /** Stops writing, so that a call still in flight cannot bring a deleted file back. */
  detach(): void {
    this.path = undefined;
  }
}
