import { CircleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { useI18n } from "../i18n/provider";
import { Button } from "./button";
import { Notice } from "./notice";

type Props = { onRetry(): void; children: ReactNode };

/** Says what could not be loaded, and offers to try again. */
export function RetryNotice({ onRetry, children }: Props): ReactNode {
  const { t } = useI18n();
  const retry = <Button onClick={onRetry}>{t("thread.retry")}</Button>;
  return (
    <Notice role="alert" tone="danger" icon={CircleAlert} action={retry}>
      {children}
    </Notice>
  );
}
