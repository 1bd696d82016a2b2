"use client";

import Link from "next/link";
import type { ReactNode } from "react";
import { Brand } from "../shell/brand";
import { SandboxNote } from "../shell/sandbox-note";
import { ThemeSwitch } from "../shell/theme-switch";

const SECTIONS = [
  { id: "scenarios", href: "/lab", label: "Scenarios" },
  { id: "free", href: "/lab/free", label: "Free play" },
  { id: "bench", href: "/lab/bench", label: "Benchmark" },
] as const;

export type LabSection = (typeof SECTIONS)[number]["id"];

export function LabHeader({ current }: { current: LabSection }): ReactNode {
  return (
    <header className="flex shrink-0 flex-wrap items-center gap-x-6 border-b bg-surface px-4">
      <div className="flex h-13 items-center gap-2">
        <Brand isOutsideChat />
        <span className="text-base text-muted">Lab</span>
      </div>
      <nav aria-label="Lab" className="flex gap-5 max-sm:order-last max-sm:w-full">
        {SECTIONS.map(({ id, href, label }) => (
          <Link
            key={id}
            href={href}
            prefetch={false}
            aria-current={id === current ? "page" : undefined}
            className="-mb-px flex h-10 items-center border-b-2 border-transparent text-sm font-medium text-muted -outline-offset-2 hover:text-ink aria-[current]:border-accent aria-[current]:text-ink sm:h-13"
          >
            {label}
          </Link>
        ))}
      </nav>
      <div className="flex min-w-0 flex-1 items-center justify-end gap-2">
        <SandboxNote />
        <ThemeSwitch />
      </div>
    </header>
  );
}
