import { useI18n } from "../i18n/provider";
import type { I18n, Translator } from "../i18n/translator";
import { useWords } from "../i18n/words";
import { eventWords } from "./event-words";
import type { AuditEvent } from "./events";

/** Whoever a trail is worded for: its traveler, or staff. */
export type Reader = I18n & {
  w: Translator<typeof eventWords.en>;
  /** Words an event that only this reader can meet. */
  other(event: AuditEvent): string | undefined;
};

export function useTravelerReader(): Reader {
  return { ...useI18n(), w: useWords(eventWords), other: () => undefined };
}
