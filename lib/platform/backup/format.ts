import { z } from "zod";

// A backup is gzipped JSON, one record a line: a header, each table with its rows, the sequences,
// the sandbox's journals, and a digest of all that. Every later release must read this version.

export const FORMAT = "holdfast-backup";
export const VERSION = 1;

export const headerSchema = z.object({
  format: z.literal(FORMAT),
  version: z.literal(VERSION),
  createdAt: z.iso.datetime(),
  /** They make the tables that the rows belong in. */
  migrations: z.array(z.object({ name: z.string(), checksum: z.string() })).min(1),
});
export type Header = z.infer<typeof headerSchema>;

/** It becomes a file's name. */
export const JOURNAL_NAME = /^[\w-]+\.jsonl$/;

export const recordSchema = z.union([
  /** A row of the table last named, each value as PostgreSQL's own text for it. */
  z.array(z.string().nullable()),
  z.object({ table: z.string(), columns: z.array(z.string()) }),
  z.object({ sequence: z.string(), value: z.string() }),
  /** One line of a world's journal. */
  z.object({ journal: z.string().regex(JOURNAL_NAME), line: z.string() }),
]);
export type BackupRecord = z.infer<typeof recordSchema>;
export type Row = Extract<BackupRecord, unknown[]>;

/** The SHA-256 of the lines before it, each ended by a line feed. */
export const trailerSchema = z.object({ sha256: z.string() });

/** What went into a backup, or came out of one. */
export type Contents = { rows: number; worlds: number };

/** A backup or a restore that cannot go ahead. The message is the end of a sentence for the user. */
export class BackupRefusal extends Error {}
