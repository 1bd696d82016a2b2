import type { ReactNode } from "react";
import { conversationUrl } from "../api/conversations";
import { useResource } from "../api/use-resource";
import { useI18n } from "../i18n/provider";
import { Skeleton } from "../ui/loading";
import { RetryNotice } from "../ui/retry-notice";
import { type AuditEvent, trailSchema } from "./events";

type Props = {
  conversationId: string;
  revision?: number;
  children(events: AuditEvent[]): ReactNode;
};

export function trailUrl(conversationId: string): string {
  return `${conversationUrl(conversationId)}/audit`;
}

/** Loads the trail of one of the visitor's conversations, and again when `revision` changes. */
export function OwnTrail({ conversationId, revision, children }: Props): ReactNode {
  const { t } = useI18n();
  const url = trailUrl(conversationId);
  const { value: trail, failure, reload } = useResource(url, trailSchema, { version: revision });
  return (
    <>
      {failure && <RetryNotice onRetry={reload}>{t("audit.unavailable")}</RetryNotice>}
      {!trail && !failure && <Skeleton className="h-40" />}
      {trail && children(trail.events)}
    </>
  );
}
