import { createContext, type ReactNode, use, useEffect, useState } from "react";
import { type Language, languageOf } from "@/lib/travel/language";
import { loadCatalog } from "./catalog";
import { localeOf } from "./formats";
import english from "./messages/en.json";
import { createI18n, type I18n } from "./translator";

const ENGLISH = createI18n("en-US", english);
const I18nContext = createContext(ENGLISH);

type Props = {
  /** The browser's own language is used until a conversation has one. */
  language?: Language;
  children: ReactNode;
};

export function I18nProvider({ language, children }: Props): ReactNode {
  const [i18n, setI18n] = useState(ENGLISH);
  useEffect(() => {
    const wanted = language ?? languageOf(navigator.language);
    let isCurrent = true;
    loadCatalog(wanted).then(
      (catalog) => {
        if (!isCurrent) return;
        setI18n(createI18n(localeOf(wanted, navigator.language), catalog));
        document.documentElement.lang = wanted;
      },
      // Offline, the language on the screen stays.
      () => {},
    );
    return () => {
      isCurrent = false;
    };
  }, [language]);
  return <I18nContext value={i18n}>{children}</I18nContext>;
}

export function useI18n(): I18n {
  return use(I18nContext);
}
