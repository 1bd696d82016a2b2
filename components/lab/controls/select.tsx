import { type ReactNode, useId } from "react";
import { classes } from "../../ui/classes";

export type Choice<Value> = { value: Value; label: string };

type Props<Value> = {
  label: string;
  choices: Choice<Value>[];
  value: Value;
  onChange(value: Value): void;
  className?: string;
};

export function Select<Value>(props: Props<Value>): ReactNode {
  const { label, choices, value, onChange, className } = props;
  const id = useId();
  function choose(position: number): void {
    const choice = choices[position];
    if (choice) onChange(choice.value);
  }
  return (
    <div className={classes("min-w-0", className)}>
      <label htmlFor={id} className="block text-xs text-muted">
        {label}
      </label>
      <select
        id={id}
        value={choices.findIndex((choice) => choice.value === value)}
        onChange={({ target }) => choose(target.selectedIndex)}
        className="h-9 w-full rounded-lg border border-edge bg-surface px-2 text-sm"
      >
        {choices.map((choice, position) => (
          <option key={choice.label} value={position}>
            {choice.label}
          </option>
        ))}
      </select>
    </div>
  );
}
