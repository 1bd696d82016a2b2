import { z } from "zod";
import { maskCardNumbers } from "@/lib/travel/card-numbers";
import { maskPassportNumbers } from "@/lib/travel/passport-numbers";

export const MAX_MESSAGE_LENGTH = 4000;

export const idSchema = z.string().regex(/^[\w-]{1,200}$/, "Expected an id");

/** PostgreSQL stores neither NUL nor half of a surrogate pair, and we store no card or passport. */
export function storable(text: string): string {
  return maskPassportNumbers(maskCardNumbers(text.replace(/[\0\p{Surrogate}]/gu, "").trim()));
}

/** Anything that a person typed. */
export const textSchema = z
  .string()
  .max(MAX_MESSAGE_LENGTH, `A message can have at most ${MAX_MESSAGE_LENGTH} characters`)
  .transform(storable)
  .pipe(z.string().min(1, "The message is empty"));
