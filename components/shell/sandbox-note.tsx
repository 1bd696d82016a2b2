import { FlaskConical } from "lucide-react";
import type { ReactNode } from "react";
import { useI18n } from "../i18n/provider";
import { Badge } from "../ui/badge";
import { useInstallation } from "./installation";

/** Says in every header that nothing real is booked, where that is so. */
export function SandboxNote(): ReactNode {
  const { t } = useI18n();
  const { isSandbox, hasTestKeys } = useInstallation();
  if (!isSandbox && !hasTestKeys) return null;
  const meaning = t(isSandbox ? "shell.sandboxMeaning" : "shell.testModeMeaning");
  return (
    <p className="flex min-w-0 items-center gap-2 text-xs text-muted max-md:shrink-0">
      <Badge tone="warning" title={meaning}>
        <FlaskConical className="size-3 max-sm:hidden" />
        {t(isSandbox ? "shell.sandbox" : "shell.testMode")}
      </Badge>
      <span className="truncate max-md:sr-only">{meaning}</span>
    </p>
  );
}
