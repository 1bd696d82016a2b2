import { type ComponentProps, type ReactNode, useId } from "react";

type Props = ComponentProps<"input"> & { label: string; hint?: string; error?: string | false };

export function TextField({ label, hint, error, ...input }: Props): ReactNode {
  const id = useId();
  const note = error || hint;
  return (
    <div className="min-w-0 space-y-1">
      <label htmlFor={id} className="block text-sm text-muted">
        {label}
      </label>
      <input
        {...input}
        id={id}
        spellCheck={false}
        className="control"
        aria-invalid={Boolean(error)}
        aria-describedby={note && `${id}-note`}
      />
      {note && (
        <p id={`${id}-note`} className={error ? "text-sm text-danger" : "text-sm text-muted"}>
          {note}
        </p>
      )}
    </div>
  );
}
