import type { PageMessages } from "@/lib/platform/messages";
import { useI18n, useTranslator } from "../i18n/provider";
import type { I18n, Translator } from "../i18n/translator";
import type { AuditEvent } from "./events";

/** Whoever a trail is worded for: its traveler, or staff. */
export type Reader = I18n & {
  w: Translator<PageMessages["auditEvent"]>;
  /** Words an event that only this reader can meet. */
  other(event: AuditEvent): string | undefined;
};

export function useTravelerReader(): Reader {
  return { ...useI18n(), w: useTranslator("auditEvent"), other: () => undefined };
}
