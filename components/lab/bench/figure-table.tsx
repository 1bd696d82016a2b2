import type { ReactNode } from "react";

type Props = {
  label: string;
  columns: [subject: string, engine: string, baseline: string];
  rows: { label: string; engine: ReactNode; baseline: ReactNode }[];
  align: "left" | "right";
};

/** The two sides, a column each. */
export function FigureTable({ label, columns, rows, align }: Props): ReactNode {
  const [subject, ...sides] = columns;
  const cell = `py-2 pl-3 align-top tabular-nums ${align === "left" ? "text-left" : "text-right"}`;
  return (
    <table className="w-full text-sm">
      <caption className="sr-only">{label}</caption>
      <thead className="text-muted">
        <tr>
          <th scope="col" className="py-2 text-left align-top font-medium">
            {subject}
          </th>
          {sides.map((side) => (
            <th key={side} scope="col" className={`${cell} font-medium`}>
              {side}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row.label} className="border-t">
            <th scope="row" className="py-2 text-left align-top font-normal">
              {row.label}
            </th>
            <td className={cell}>{row.engine}</td>
            <td className={cell}>{row.baseline}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
