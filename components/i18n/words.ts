import { useMemo } from "react";
import { createTranslator } from "use-intl/core";
import { type Language, languageOf } from "@/lib/travel/language";
import { useI18n } from "./provider";
import type { Translator } from "./translator";

type Messages = { [key: string]: string | Messages };

type Words<English> = { en: English } & Record<Language, NoInfer<English>>;

/**
 * The ICU messages of a part that is loaded on demand, kept beside it so that the first screen
 * does not carry them. English fixes the keys.
 */
export function defineWords<English extends Messages>(words: Words<English>): Words<English> {
  return words;
}

export function useWords<English extends Messages>(words: Words<English>): Translator<English> {
  const { locale } = useI18n();
  return useMemo(
    () => createTranslator<English>({ locale, messages: words[languageOf(locale)] }),
    [locale, words],
  );
}
