import type { z } from "zod";

export type Method = "GET" | "POST" | "PUT" | "DELETE";

/** Who may call. A guest is whoever holds the cookie that their first call was given. */
export type Access = "anyone" | "guest" | "account" | "agent" | "admin";

export type Operation = {
  /** The method's name in a generated client. */
  id: string;
  summary: string;
  description?: string;
  access: Access;
  query?: z.ZodObject;
  headers?: z.ZodObject;
  body?: z.ZodType;
  /** For a body that is a file and not JSON: its media type, and what it holds. */
  file?: [type: string, holds: string];
  /** 200 unless given. */
  status?: number;
  /** The JSON answer. */
  answer?: z.ZodType;
  /** Answers that are not one JSON value: what each media type holds, or a schema for each line. */
  media?: Record<string, string | z.ZodType>;
  /** The codes of this route's own refusals, by status. Those that all routes share are added. */
  refusals?: Record<number, string[]>;
};

/** A part of the API. Its paths are under /api/v1. */
export type Section = {
  name: string;
  description: string;
  operations: Record<`${Method} /${string}`, Operation>;
};
