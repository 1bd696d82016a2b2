import { z } from "zod";

export const MAX_NOTE_LENGTH = 500;

/** A person's own words beside a request or a decision. */
export const noteSchema = z
  .string()
  .max(MAX_NOTE_LENGTH, `At most ${MAX_NOTE_LENGTH} characters`)
  // PostgreSQL stores neither NUL nor half of a surrogate pair.
  .transform((text) => text.replace(/[\0\p{Surrogate}]/gu, "").trim());
