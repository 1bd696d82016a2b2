import { FlaskConical, Moon, Sun } from "lucide-react";
import type { ReactNode } from "react";
import { useI18n } from "../i18n/provider";
import { Badge } from "../ui/badge";
import { Button } from "../ui/button";
import { remember } from "../ui/storage";
import { Brand } from "./brand";
import { THEME_KEY } from "./theme";

function toggleTheme(): void {
  const { dataset } = document.documentElement;
  const isDark = dataset.theme
    ? dataset.theme === "dark"
    : matchMedia("(prefers-color-scheme: dark)").matches;
  dataset.theme = isDark ? "light" : "dark";
  remember("localStorage", THEME_KEY, dataset.theme);
}

type Props = { menu: ReactNode; isSandbox: boolean; children: ReactNode };

export function Header({ menu, isSandbox, children }: Props): ReactNode {
  const { t } = useI18n();
  return (
    <header className="flex h-14 shrink-0 items-center gap-1.5 px-2 sm:gap-3 sm:px-4">
      <div className="flex items-center gap-1 xl:hidden">
        {menu}
        <Brand isCompact={Boolean(children)} />
      </div>
      {isSandbox && (
        <p className="flex min-w-0 items-center gap-2 text-xs text-muted">
          <Badge tone="warning" title={t("shell.sandboxMeaning")}>
            <FlaskConical className="size-3" />
            {t("shell.sandbox")}
          </Badge>
          <span className="truncate max-md:sr-only">{t("shell.sandboxMeaning")}</span>
        </p>
      )}
      <div className="ml-auto flex shrink-0 items-center gap-1">
        <Button
          look="muted"
          size="icon"
          aria-label={t("shell.theme")}
          onClick={toggleTheme}
          className={children ? "max-sm:hidden" : undefined}
        >
          <Moon className="absolute size-5 stroke-[light-dark(currentColor,transparent)]" />
          <Sun className="size-5 stroke-[light-dark(transparent,currentColor)]" />
        </Button>
        {children}
      </div>
    </header>
  );
}
