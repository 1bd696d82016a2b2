import { FlaskConical } from "lucide-react";
import type { ReactNode } from "react";
import { useI18n } from "../i18n/provider";
import { Badge } from "../ui/badge";
import { classes } from "../ui/classes";
import { useInstallation } from "./installation";

/** Says in every header that nothing real is booked, where that is so. */
export function SandboxNote({ isCrowded }: { isCrowded?: boolean }): ReactNode {
  const { t } = useI18n();
  const { isSandbox, hasTestKeys } = useInstallation();
  if (!isSandbox && !hasTestKeys) return null;
  const meaning = t(isSandbox ? "shell.sandboxMeaning" : "shell.testModeMeaning");
  return (
    // Beside a name it keeps its width. Beside a bare logo and a long total, it is what gives way.
    <p
      className={classes(
        "flex min-w-0 items-center gap-2 overflow-hidden text-xs text-muted",
        !isCrowded && "max-md:shrink-0",
      )}
    >
      <Badge tone="warning" title={meaning}>
        <FlaskConical className="size-3 max-sm:hidden" />
        {t(isSandbox ? "shell.sandbox" : "shell.testMode")}
      </Badge>
      <span className="truncate max-md:sr-only">{meaning}</span>
    </p>
  );
}
