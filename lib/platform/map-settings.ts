import { z } from "zod";

/** Where a browser gets the streets of the hotel map. */
export type MapSettings = { styleUrl: string; origins: string[] };

const addressSchema = z.url({ protocol: /^https?$/, error: "must be an http or https address" });

export const mapVariables = z.object({
  HOLDFAST_MAP_STYLE: addressSchema.optional(),
  HOLDFAST_MAP_ORIGINS: z
    .string()
    .transform((list) => list.split(/[\s,]+/).filter(Boolean))
    .pipe(z.array(addressSchema))
    .default([]),
});

export function toMapSettings(variables: z.infer<typeof mapVariables>): MapSettings | undefined {
  const { HOLDFAST_MAP_STYLE: styleUrl, HOLDFAST_MAP_ORIGINS: others } = variables;
  if (!styleUrl) return undefined;
  return { styleUrl, origins: [styleUrl, ...others].map((address) => new URL(address).origin) };
}
