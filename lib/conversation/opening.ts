import { z } from "zod";
import { policyNameSchema } from "@/lib/policy/name";
import { isTimeZone } from "@/lib/travel/zones";

/** A BCP 47 tag. The POSIX forms that shells and some browsers give ("en_US.UTF-8") read too. */
export const localeSchema = z
  .string()
  .max(64)
  .transform((written, context) => {
    try {
      return new Intl.Locale(
        written
          .trim()
          .replace(/[.@].*$/, "")
          .replaceAll("_", "-"),
      ).baseName;
    } catch {
      context.addIssue({ code: "custom", message: "Expected a locale, such as en-US" });
      return z.NEVER;
    }
  })
  .default("en-US");

export const openingSchema = z.object({
  locale: localeSchema,
  timeZone: z
    .string()
    .trim()
    .refine(isTimeZone, "Expected an IANA time zone, such as America/Chicago")
    .default("UTC"),
  policy: policyNameSchema.default("corporate"),
  world: z
    .string()
    .regex(/^[\w-]{1,200}$/, "Expected the id of a sandbox world")
    .optional(),
});
