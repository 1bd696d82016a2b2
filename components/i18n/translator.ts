import { createTranslator } from "use-intl/core";
import type { Catalog } from "./catalog";
import { type Formats, formatsFor } from "./formats";

export type I18n = { t: ReturnType<typeof createTranslator<Catalog>>; format: Formats };

export function createI18n(locale: string, messages: Catalog): I18n {
  return { t: createTranslator({ locale, messages }), format: formatsFor(locale) };
}
