import { type ComponentProps, type ReactNode, useId } from "react";

type Props = Omit<ComponentProps<"input">, "onChange"> & {
  label: string;
  hint?: string;
  error?: string;
  onChange(value: string): void;
};

export function TextField({ label, hint, error, onChange, className, ...rest }: Props): ReactNode {
  const id = useId();
  return (
    <div className={`min-w-0 space-y-1 ${className ?? ""}`}>
      <label htmlFor={id} className="block text-sm font-medium">
        {label}
      </label>
      <input
        {...rest}
        id={id}
        className="control"
        spellCheck={false}
        aria-invalid={error !== undefined}
        aria-describedby={(error ?? hint) && `${id}-note`}
        onChange={(event) => onChange(event.target.value)}
      />
      {(error ?? hint) && (
        <p id={`${id}-note`} className={`text-sm ${error ? "text-danger" : "text-muted"}`}>
          {error ?? hint}
        </p>
      )}
    </div>
  );
}
