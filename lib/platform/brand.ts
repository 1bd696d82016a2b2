import { existsSync } from "node:fs";
import { extname, resolve } from "node:path";
import { z } from "zod";
import { type Palette, paletteOf } from "./palette";

/** How the agency presents itself to its travelers. */
export type Brand = {
  name: string;
  logo?: { file: string; mediaType: string };
  /** Absent for the built-in colours. */
  palette?: Palette;
  /** In which suppliers are asked to price, and travelers pay. */
  currency: string;
};

const LONGEST_NAME = 40;

const LOGO_TYPES: Record<string, string> = {
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".jpg": "image/jpeg",
  ".jpeg": "image/jpeg",
  ".webp": "image/webp",
};

const logoSchema = z.string().transform((path, context) => {
  const file = resolve(path);
  const mediaType = LOGO_TYPES[extname(file).toLowerCase()];
  if (mediaType && existsSync(file)) return { file, mediaType };
  const message = mediaType
    ? "names no file that exists"
    : "must be an SVG, PNG, JPEG or WebP file";
  context.addIssue({ code: "custom", message });
  return z.NEVER;
});

const paletteSchema = z.string().transform((written, context) => {
  const palette = paletteOf(written);
  if (palette) return palette;
  context.addIssue({ code: "custom", message: "must be a colour, such as 1a56db or navy" });
  return z.NEVER;
});

export const brandVariables = z.object({
  HOLDFAST_BRAND_NAME: z
    .string()
    .max(LONGEST_NAME, `must have at most ${LONGEST_NAME} characters`)
    .regex(/^\P{Cc}+$/u, "must be one line")
    .default("Holdfast"),
  HOLDFAST_BRAND_LOGO: logoSchema.optional(),
  HOLDFAST_BRAND_COLOR: paletteSchema.optional(),
  HOLDFAST_CURRENCY: z
    .string()
    .toUpperCase()
    .refine(
      (code) => Intl.supportedValuesOf("currency").includes(code),
      "must be a currency's three-letter code, such as EUR",
    )
    .default("USD"),
});

export function toBrand(variables: z.infer<typeof brandVariables>): Brand {
  return {
    name: variables.HOLDFAST_BRAND_NAME,
    logo: variables.HOLDFAST_BRAND_LOGO,
    palette: variables.HOLDFAST_BRAND_COLOR,
    currency: variables.HOLDFAST_CURRENCY,
  };
}
