import { type ReactNode, useId } from "react";
import type { InstrumentName } from "@/lab/scenarios/scenario";
import { classes } from "../../ui/classes";

export const SPOTLIGHT = "outline-2 -outline-offset-1 outline-accent";

/** Where a caption's pointer leads, clear of the caption itself on a phone. */
export const anchorOf = (name: InstrumentName): string => `instrument-${name}`;
export const CLEAR_OF_CAPTION = "scroll-mt-56";

type Props = {
  name: InstrumentName;
  title: string;
  /** Beside the title: where the figures come from. */
  source?: string;
  /** The one that the caption points at. */
  lit?: InstrumentName;
  className?: string;
  children: ReactNode;
};

/** One instrument beside the chat. */
export function Instrument({ name, title, source, lit, className, children }: Props): ReactNode {
  const id = useId();
  return (
    <section
      id={anchorOf(name)}
      aria-labelledby={id}
      className={classes(
        "card flex min-w-0 flex-col",
        CLEAR_OF_CAPTION,
        name === lit && SPOTLIGHT,
        className,
      )}
    >
      <div className="flex flex-wrap items-baseline justify-between gap-x-3 px-4 pt-3 pb-2">
        <h2 id={id} className="eyebrow">
          {title}
        </h2>
        {source && <p className="text-xs text-muted">{source}</p>}
      </div>
      {children}
    </section>
  );
}

/** Scrolls by itself on a wide screen, where the stage fills the window. */
export function Scroller({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <section
      aria-label={label}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be reachable by keyboard
      tabIndex={0}
      className="relative min-h-0 flex-1 rounded-b-2xl px-4 pb-3 -outline-offset-2 lg:overflow-y-auto"
    >
      {children}
    </section>
  );
}
