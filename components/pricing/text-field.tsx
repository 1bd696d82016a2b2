import type { ComponentProps, ReactNode } from "react";
import { Labelled } from "../ui/labelled";

type Props = Omit<ComponentProps<"input">, "onChange"> & {
  label: string;
  hint?: string;
  error?: string;
  onChange(value: string): void;
};

export function TextField({ label, hint, error, onChange, className, ...rest }: Props): ReactNode {
  return (
    <Labelled label={label} hint={hint} error={error} className={className}>
      {(ties) => (
        <input
          {...rest}
          {...ties}
          className="control"
          spellCheck={false}
          onChange={(event) => onChange(event.target.value)}
        />
      )}
    </Labelled>
  );
}
