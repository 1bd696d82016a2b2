"use client";

import { createContext, type ReactNode, use, useEffect, useMemo, useState } from "react";
import { createTranslator } from "use-intl/core";
import type { PageMessages } from "@/lib/platform/messages";
import { type Language, languageOf } from "@/lib/travel/language";
import { localeOf } from "./formats";
import { createI18n, type I18n, type Translator } from "./translator";

const I18nContext = createContext<I18n | null>(null);

type Props = { locale: string; messages: PageMessages; children: ReactNode };

export function I18nProvider({ locale, messages, children }: Props): ReactNode {
  const i18n = useMemo(() => createI18n(locale, messages), [locale, messages]);
  return <I18nContext value={i18n}>{children}</I18nContext>;
}

/** Follows a conversation's language, and fetches its text if the page came in another. */
export function LanguageProvider(props: { language?: Language; children: ReactNode }): ReactNode {
  const page = useI18n();
  const pageLanguage = languageOf(page.locale);
  const { language = pageLanguage, children } = props;
  const [i18n, setI18n] = useState(page);
  useEffect(() => {
    let isCurrent = true;
    const loading = language === pageLanguage ? page.messages : fetchMessages(language);
    Promise.resolve(loading).then(
      (messages) => {
        if (!isCurrent) return;
        setI18n(createI18n(localeOf(language, navigator.language), messages));
        document.documentElement.lang = language;
      },
      // Offline, the language on the screen stays.
      () => {},
    );
    return () => {
      isCurrent = false;
      document.documentElement.lang = pageLanguage;
    };
  }, [language, pageLanguage, page.messages]);
  return <I18nContext value={i18n}>{children}</I18nContext>;
}

async function fetchMessages(language: Language): Promise<PageMessages> {
  const response = await fetch(`/messages/${language}`);
  if (!response.ok) throw new Error(`No text in ${language}: HTTP ${response.status}`);
  return response.json();
}

export function useI18n(): I18n {
  const i18n = use(I18nContext);
  if (!i18n) throw new Error("useI18n needs an I18nProvider");
  return i18n;
}

/** Like `useI18n().t`, with keys relative to one namespace. */
export function useTranslator<Namespace extends keyof PageMessages>(
  namespace: Namespace,
): Translator<PageMessages[Namespace]> {
  const { locale, messages } = useI18n();
  return useMemo(
    () => createTranslator<PageMessages[Namespace]>({ locale, messages: messages[namespace] }),
    [locale, messages, namespace],
  );
}
