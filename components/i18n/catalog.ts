import type { Language } from "@/lib/travel/language";
import english from "./messages/en.json";

/** English fixes the keys, so a translation that lacks one does not compile. */
export type Catalog = typeof english;

const LOADERS: Record<Language, () => Promise<{ default: Catalog }>> = {
  en: async () => ({ default: english }),
  es: () => import("./messages/es.json"),
  "zh-Hans": () => import("./messages/zh-Hans.json"),
  "zh-Hant": () => import("./messages/zh-Hant.json"),
};

export async function loadCatalog(language: Language): Promise<Catalog> {
  return (await LOADERS[language]()).default;
}
