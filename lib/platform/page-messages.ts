import type { Language } from "@/lib/travel/language";
import * as pages from "@/messages/pages";
import { type PageMessages, readMessages } from "./messages";

/** The text that a browser is sent. */
export function readPageMessages(language: Language): PageMessages {
  const namespaces = Object.keys(pages) as (keyof PageMessages)[];
  const entries = namespaces.map((namespace) => [namespace, readMessages(language, namespace)]);
  return Object.fromEntries(entries);
}
