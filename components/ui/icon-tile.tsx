import type { LucideIcon } from "lucide-react";
import type { ReactNode } from "react";

/** Leads a row of a list. A narrow card has better uses for the width. */
export function IconTile({ icon: Icon }: { icon: LucideIcon }): ReactNode {
  return (
    <span className="grid size-9 shrink-0 place-items-center rounded-xl bg-accent-soft text-accent max-sm:size-5 max-sm:bg-transparent">
      <Icon className="size-4.5" />
    </span>
  );
}
