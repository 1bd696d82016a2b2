import { type ReactNode, useId } from "react";

type Props = { title: string; hint?: string; children: ReactNode };

export function Section({ title, hint, children }: Props): ReactNode {
  const id = useId();
  return (
    <section aria-labelledby={id} className="space-y-4 p-4 sm:p-6">
      <div>
        <h2 id={id} className="text-base font-semibold">
          {title}
        </h2>
        {hint && <p className="text-sm text-muted">{hint}</p>}
      </div>
      {children}
    </section>
  );
}
