import { type ReactNode, useId } from "react";

type Props = {
  title: string;
  /** What is counted, in a sentence. */
  note?: string;
  /** Beside the title: a mark on sandbox figures, say. */
  badge?: ReactNode;
  children: ReactNode;
};

export function ChartCard({ title, note, badge, children }: Props): ReactNode {
  const titleId = useId();
  return (
    <section aria-labelledby={titleId} className="card min-w-0 space-y-3 p-4 sm:p-5">
      <div>
        <div className="flex items-start justify-between gap-3">
          <h2 id={titleId} className="text-base font-semibold">
            {title}
          </h2>
          {badge}
        </div>
        {note && <p className="text-sm text-muted">{note}</p>}
      </div>
      {children}
    </section>
  );
}
