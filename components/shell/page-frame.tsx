import type { ReactNode } from "react";
import { classes } from "../ui/classes";
import { Brand } from "./brand";
import { SandboxNote } from "./sandbox-note";
import { ThemeSwitch } from "./theme-switch";

const WIDTHS = {
  form: "max-w-md",
  narrow: "max-w-3xl",
  normal: "max-w-5xl",
  wide: "max-w-[96rem]",
};

export type PageFrameProps = {
  title: string;
  /** Beside the title. */
  actions?: ReactNode;
  /** At the end of the header. */
  menu?: ReactNode;
  /** Beneath the header. */
  navigation?: ReactNode;
  width?: keyof typeof WIDTHS;
  children: ReactNode;
};

/** The frame of every page but the chat. */
export function PageFrame(props: PageFrameProps): ReactNode {
  const { title, actions, menu, navigation, width = "normal", children } = props;
  return (
    <div className="flex min-h-dvh flex-col">
      <header className="border-b bg-surface print:hidden">
        <div className="flex h-14 items-center gap-2 px-4 sm:gap-3">
          <Brand isOutsideChat isCompact={Boolean(menu)} />
          <SandboxNote />
          <div className="ml-auto flex shrink-0 items-center gap-1">
            <ThemeSwitch />
            {menu}
          </div>
        </div>
        {navigation}
      </header>
      <main className={classes("mx-auto w-full flex-1 space-y-5 px-4 py-6 sm:py-8", WIDTHS[width])}>
        <div className="flex flex-wrap items-center justify-between gap-3">
          <h1 className="min-w-0 text-2xl font-semibold tracking-tight wrap-break-word">{title}</h1>
          {actions}
        </div>
        {children}
      </main>
    </div>
  );
}
