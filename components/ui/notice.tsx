import type { LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import { classes } from "./classes";
import { TONES, type Tone } from "./tone";

type Props = {
  tone: Tone;
  icon: LucideIcon;
  role?: "alert" | "status";
  action?: ReactNode;
  children: ReactNode;
};

export function Notice({ tone, icon: Icon, role, action, children }: Props): ReactNode {
  return (
    <div
      role={role}
      className={classes(
        "flex flex-wrap items-center gap-x-4 gap-y-2 rounded-xl px-3.5 py-2.5 text-sm",
        TONES[tone],
      )}
    >
      <p className="flex min-w-0 flex-1 basis-48 gap-2.5">
        <Icon className="mt-0.5" />
        <span className="min-w-0 wrap-break-word">{children}</span>
      </p>
      {action && <div className="text-ink">{action}</div>}
    </div>
  );
}
