import { FlaskConical } from "lucide-react";
import type { ReactNode } from "react";
import { useI18n } from "../i18n/provider";
import { Badge } from "../ui/badge";

export function SandboxNote(): ReactNode {
  const { t } = useI18n();
  return (
    <p className="flex min-w-0 items-center gap-2 text-xs text-muted max-md:shrink-0">
      <Badge tone="warning" title={t("shell.sandboxMeaning")}>
        <FlaskConical className="size-3" />
        {t("shell.sandbox")}
      </Badge>
      <span className="truncate max-md:sr-only">{t("shell.sandboxMeaning")}</span>
    </p>
  );
}
