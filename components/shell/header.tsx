import type { ReactNode } from "react";
import { Brand } from "./brand";
import { SandboxNote } from "./sandbox-note";
import { ThemeSwitch } from "./theme-switch";

type Props = { menu: ReactNode; isCrowded: boolean; children: ReactNode };

export function Header({ menu, isCrowded, children }: Props): ReactNode {
  return (
    <header className="flex h-14 shrink-0 items-center gap-1.5 px-2 sm:gap-3 sm:px-4">
      <div className="flex min-w-0 items-center gap-1 xl:hidden">
        {menu}
        <Brand isCompact={isCrowded} />
      </div>
      <SandboxNote />
      <div className="ml-auto flex shrink-0 items-center gap-1">
        <ThemeSwitch className={isCrowded ? "max-sm:hidden" : undefined} />
        {children}
      </div>
    </header>
  );
}
