import { CircleAlert, RotateCw, WifiOff } from "lucide-react";
import type { ReactNode } from "react";
import type { Connection } from "../api/watch-conversation";
import { useI18n } from "../i18n/provider";
import { Button } from "../ui/button";
import { Notice } from "../ui/notice";
import { textOf } from "./turn";
import { useTurns } from "./use-turns";

const TOO_MANY_REQUESTS = 429;

/** Says when the page has lost the server, or a turn did not go through. */
export function DeliveryNotice({ connection }: { connection: Connection }): ReactNode {
  const { t } = useI18n();
  const { failed, send } = useTurns();
  const refusal = failed?.failure.kind === "refused" ? failed.failure : null;
  // The composer sends nothing empty, so words can be invalid only by their length.
  const isTooLong = refusal?.errors.some(({ path }) => path === "text");
  const reason = isTooLong ? t("thread.tooLong") : refusal?.detail;
  const canRetry = !refusal || refusal.status === TOO_MANY_REQUESTS;
  return (
    <div className="space-y-2 not-empty:mb-2">
      {(connection === "offline" || connection === "reconnecting") && (
        <Notice role="status" tone="warning" icon={WifiOff}>
          {t(`thread.${connection}`)}
        </Notice>
      )}
      {failed && (
        <Notice
          role="alert"
          tone="danger"
          icon={CircleAlert}
          action={
            canRetry && (
              <Button onClick={() => send(failed.input)}>
                <RotateCw />
                {t("thread.retry")}
              </Button>
            )
          }
        >
          {reason ?? t(textOf(failed) === null ? "thread.actionFailed" : "thread.sendFailed")}
        </Notice>
      )}
    </div>
  );
}
