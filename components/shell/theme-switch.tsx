import { Moon, Sun } from "lucide-react";
import type { ReactNode } from "react";
import { useI18n } from "../i18n/provider";
import { Button } from "../ui/button";
import { remember } from "../ui/storage";
import { THEME_KEY } from "./theme";

function toggleTheme(): void {
  const { dataset } = document.documentElement;
  const isDark = dataset.theme
    ? dataset.theme === "dark"
    : matchMedia("(prefers-color-scheme: dark)").matches;
  dataset.theme = isDark ? "light" : "dark";
  remember("localStorage", THEME_KEY, dataset.theme);
}

export function ThemeSwitch({ className }: { className?: string }): ReactNode {
  const { t } = useI18n();
  return (
    <Button
      look="muted"
      size="icon"
      aria-label={t("shell.theme")}
      onClick={toggleTheme}
      className={className}
    >
      <Moon className="absolute size-5 stroke-[light-dark(currentColor,transparent)]" />
      <Sun className="size-5 stroke-[light-dark(transparent,currentColor)]" />
    </Button>
  );
}
