import type { KeyboardEvent, ReactNode } from "react";
import { classes } from "./classes";

type Props<Key extends string> = {
  tabs: { key: Key; id: string; controls?: string; content: ReactNode }[];
  current: Key;
  onChange(key: Key): void;
  label?: string;
  className?: string;
  tabClassName?: string;
};

/** One stop for the Tab key. The arrow keys move between the tabs. */
export function TabList<Key extends string>(props: Props<Key>): ReactNode {
  const { tabs, current, onChange, label, className, tabClassName } = props;

  function switchOnArrow({ key }: KeyboardEvent): void {
    const step = Number(key === "ArrowRight") - Number(key === "ArrowLeft");
    const next = tabs.at((tabs.findIndex((tab) => tab.key === current) + step) % tabs.length);
    if (step === 0 || !next) return;
    onChange(next.key);
    document.getElementById(next.id)?.focus({ preventScroll: true });
  }

  return (
    <div
      role="tablist"
      aria-label={label}
      onKeyDown={switchOnArrow}
      className={classes("flex shrink-0 border-b", className)}
    >
      {tabs.map(({ key, id, controls, content }) => (
        <button
          key={key}
          id={id}
          type="button"
          role="tab"
          aria-selected={key === current}
          aria-controls={controls}
          tabIndex={key === current ? 0 : -1}
          onClick={() => onChange(key)}
          className={classes(
            "-mb-px border-b-2 border-transparent text-sm font-medium text-muted -outline-offset-2 hover:text-ink aria-selected:border-accent aria-selected:text-ink",
            tabClassName,
          )}
        >
          {content}
        </button>
      ))}
    </div>
  );
}
