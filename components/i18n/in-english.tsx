"use client";

import type { ReactNode } from "react";
import * as english from "@/messages/pages";
import { I18nProvider } from "./provider";

/** Staff pages are written in English, so the parts that they share with the chat must be too. */
export function InEnglish({ children }: { children: ReactNode }): ReactNode {
  return (
    <I18nProvider locale="en-US" messages={english}>
      <div lang="en" className="contents">
        {children}
      </div>
    </I18nProvider>
  );
}
