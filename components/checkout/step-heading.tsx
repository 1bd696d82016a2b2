import { type ReactNode, useEffect, useRef } from "react";

type Props = { title: string; hint: string; children?: ReactNode };

export function StepHeading({ title, hint, children }: Props): ReactNode {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    // The button that led here has just left the page, and the focus with it.
    if (document.activeElement === document.body) heading.current?.focus({ preventScroll: true });
  }, []);
  return (
    <div className="flex flex-wrap items-start justify-between gap-x-4 gap-y-2">
      <div>
        <h2
          ref={heading}
          tabIndex={-1}
          data-next-step
          className="text-lg font-semibold tracking-tight"
        >
          {title}
        </h2>
        <p className="text-sm text-muted">{hint}</p>
      </div>
      {children}
    </div>
  );
}
