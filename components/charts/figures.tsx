import type { ReactNode } from "react";

export type Figure = { label: string; value: string; note?: string };

/** A row of headline numbers. */
export function Figures({ figures }: { figures: Figure[] }): ReactNode {
  return (
    <dl className="grid grid-cols-2 gap-3 lg:auto-cols-fr lg:grid-flow-col lg:grid-cols-none">
      {figures.map(({ label, value, note }) => (
        <div key={label} className="card min-w-0 p-4">
          <dt className="text-sm text-muted">{label}</dt>
          <dd className="text-2xl font-semibold tracking-tight tabular-nums">{value}</dd>
          {note && <dd className="text-xs text-muted">{note}</dd>}
        </div>
      ))}
    </dl>
  );
}
