import type { ReactNode } from "react";
import { classes } from "../ui/classes";

const FILLS = {
  accent: "bg-accent",
  neutral: "bg-edge",
  warning: "bg-warning",
  danger: "bg-danger",
};

export type Bar = {
  label: string;
  value: number;
  /** How the value is written, where it is more than a count: "$0.40", "12 (30%)". */
  text?: string;
  tone?: keyof typeof FILLS;
};

type Props = {
  /** Names the table for screen readers. */
  label: string;
  bars: Bar[];
  /** The value of a full bar. By default, the largest. */
  max?: number;
  /** Shown when there are no bars. */
  empty?: string;
};

/** A real table whose rows also draw a bar, so that no figure rests on length or colour alone. */
export function BarChart({ label, bars, max, empty = "Nothing yet." }: Props): ReactNode {
  if (bars.length === 0) return <p className="py-4 text-sm text-muted">{empty}</p>;
  const full = max ?? Math.max(...bars.map(({ value }) => value));
  return (
    <table className="w-full text-sm">
      <caption className="sr-only">{label}</caption>
      <tbody>
        {bars.map(({ label, value, text, tone = "accent" }) => (
          <tr key={label}>
            <th scope="row" className="w-2/5 py-1.5 pr-3 text-left font-normal">
              {label}
            </th>
            <td aria-hidden className="py-1.5">
              <div className="h-2.5 rounded-full bg-sunken">
                <div
                  className={classes(
                    "h-full rounded-full forced-colors:bg-[CanvasText]",
                    value > 0 && "min-w-1",
                    FILLS[tone],
                  )}
                  style={{ width: `${full > 0 ? Math.min(100, (100 * value) / full) : 0}%` }}
                />
              </div>
            </td>
            <td className="w-px py-1.5 pl-3 text-right font-medium whitespace-nowrap tabular-nums">
              {text ?? value.toLocaleString("en")}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
