import type { ReactNode } from "react";
import { classes } from "./classes";
import { TONES, type Tone } from "./tone";

type Props = { tone?: Tone; title?: string; children: ReactNode };

export function Badge({ tone = "neutral", title, children }: Props): ReactNode {
  return (
    <span
      title={title}
      className={classes(
        "inline-flex shrink-0 items-center gap-1 rounded-full px-2 py-0.5 text-xs font-medium",
        TONES[tone],
      )}
    >
      {children}
    </span>
  );
}
