import type { ReactNode } from "react";

type Props = { title: string; aside?: ReactNode; children: ReactNode };

export function Section({ title, aside, children }: Props): ReactNode {
  return (
    <section aria-label={title} className="card space-y-3 p-4 sm:p-5">
      <div className="flex flex-wrap items-center justify-between gap-2">
        <h2 className="eyebrow">{title}</h2>
        {aside}
      </div>
      {children}
    </section>
  );
}

export type Fact = [label: string, value: ReactNode];

/** Leaves out a fact that has no value. */
export function Facts({ facts }: { facts: Fact[] }): ReactNode {
  return (
    <dl className="flex flex-wrap gap-x-6 gap-y-2.5 text-sm empty:hidden">
      {facts
        .filter(([, value]) => value)
        .map(([label, value]) => (
          <div key={label} className="max-w-full min-w-28">
            <dt className="text-xs text-muted">{label}</dt>
            <dd className="font-medium wrap-anywhere">{value}</dd>
          </div>
        ))}
    </dl>
  );
}
