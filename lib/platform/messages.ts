import { readFileSync } from "node:fs";
import type { Language } from "@/lib/travel/language";
import type * as pages from "@/messages/pages";
import type * as replies from "@/messages/replies";
import { packagePath } from "./files/package-root";

export type PageMessages = typeof pages;
export type ReplyMessages = typeof replies;

type Messages = PageMessages & ReplyMessages;

const loaded = new Map<string, unknown>();

/** Reads `messages/<language>/<namespace>.json`, the first time that it is asked for. */
export function readMessages<Namespace extends keyof Messages>(
  language: Language,
  namespace: Namespace,
): Messages[Namespace] {
  const file = `${language}/${namespace}.json`;
  if (!loaded.has(file)) {
    loaded.set(file, JSON.parse(readFileSync(packagePath("messages", file), "utf8")));
  }
  // The files ship with the code, and a test holds each language to the shape of the English.
  return loaded.get(file) as Messages[Namespace];
}
