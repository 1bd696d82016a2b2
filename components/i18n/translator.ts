import { createTranslator } from "use-intl/core";
import type { Catalog } from "./catalog";
import { type Formats, formatsFor } from "./formats";

export type Translator<Messages extends object> = ReturnType<typeof createTranslator<Messages>>;

export type I18n = { locale: string; t: Translator<Catalog>; format: Formats };

export function createI18n(locale: string, messages: Catalog): I18n {
  return { locale, t: createTranslator({ locale, messages }), format: formatsFor(locale) };
}
