import { createTranslator } from "use-intl/core";
import type { PageMessages } from "@/lib/platform/messages";
import { type Formats, formatsFor } from "./formats";

export type Translator<Messages extends object> = ReturnType<typeof createTranslator<Messages>>;

export type I18n = {
  locale: string;
  messages: PageMessages;
  t: Translator<PageMessages>;
  format: Formats;
};

export function createI18n(locale: string, messages: PageMessages): I18n {
  return {
    locale,
    messages,
    t: createTranslator({ locale, messages }),
    format: formatsFor(locale),
  };
}
