import { z } from "zod";

export const languageSchema = z.enum(["en", "es", "zh-Hans", "zh-Hant"]);
export type Language = z.infer<typeof languageSchema>;

/** The language to open with, from a browser's locale. English where we speak no other. */
export function languageOf(locale: string): Language {
  if (/^zh\b/i.test(locale)) {
    return /\b(hant|tw|hk|mo)\b/i.test(locale) && !/\bhans\b/i.test(locale) ? "zh-Hant" : "zh-Hans";
  }
  return /^es\b/i.test(locale) ? "es" : "en";
}
