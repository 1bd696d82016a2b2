import { z } from "zod";

/** What a person is called on screen. Any script will do, unlike a name on a ticket. */
export const personNameSchema = z
  .string()
  .overwrite((name) => name.replace(/[\s\p{Cc}]+/gu, " ").trim())
  .min(1, "Enter a name.")
  .max(80, "A name can have 80 characters at most.");
