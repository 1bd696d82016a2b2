import { WifiOff } from "lucide-react";
import dynamic from "next/dynamic";
import type { ComponentType, ReactNode } from "react";
import { useI18n } from "../i18n/provider";
import { Button } from "./button";
import { Notice } from "./notice";

/** Fetches a component when it is first shown. If that fails, the rest of the page stands. */
export function onDemand<Props>(
  load: () => Promise<ComponentType<Props>>,
  placeholder: ReactNode = null,
  fallback: ComponentType<Props> = NotLoaded,
): ComponentType<Props> {
  return dynamic(() => load().catch(() => fallback), { loading: () => placeholder });
}

function NotLoaded(): ReactNode {
  const { t } = useI18n();
  return (
    <Notice
      role="alert"
      tone="warning"
      icon={WifiOff}
      action={<Button onClick={() => location.reload()}>{t("deadEnd.reload")}</Button>}
    >
      {t("shell.notLoaded")}
    </Notice>
  );
}
