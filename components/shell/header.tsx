import type { ReactNode } from "react";
import { classes } from "../ui/classes";
import { Brand } from "./brand";
import { SandboxNote } from "./sandbox-note";
import { ThemeSwitch } from "./theme-switch";

type Props = { menu: ReactNode; isCrowded: boolean; children: ReactNode };

export function Header({ menu, isCrowded, children }: Props): ReactNode {
  return (
    <header className="flex h-14 shrink-0 items-center gap-1.5 px-2 sm:gap-3 sm:px-4">
      <div
        className={classes(
          "flex items-center gap-1 xl:hidden",
          isCrowded ? "max-sm:shrink-0 sm:min-w-0" : "min-w-0",
        )}
      >
        {menu}
        <Brand isCompact={isCrowded} />
      </div>
      <SandboxNote isCrowded={isCrowded} />
      <div className="ml-auto flex shrink-0 items-center gap-1">
        <ThemeSwitch className={isCrowded ? "max-sm:hidden" : undefined} />
        {children}
      </div>
    </header>
  );
}
