import { readFileSync } from "node:fs";
import type { Language } from "@/lib/travel/language";
import type * as pages from "@/messages/pages";
import type * as replies from "@/messages/replies";
import { packagePath } from "./files/package-root";

export type PageMessages = typeof pages;
export type ReplyMessages = typeof replies;

/** All the freedom that a model has in wording a reply. */
export type Phrasebook = {
  /**
   * Clauses that may be added. None of them agrees to anything: after "can I claim it back?",
   * even "of course" or "no problem" would be a promise.
   */
  courtesies: string[];
  /** Phrases in one group may stand in for each other. */
  alike: string[][];
};

type Messages = PageMessages & ReplyMessages & { phrasebook: Phrasebook };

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
