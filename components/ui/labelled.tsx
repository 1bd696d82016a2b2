import { type ReactNode, useId } from "react";
import { classes } from "./classes";

type Remarks = { hint?: string; error?: string | false };

/** What ties a control to its label and its remark. */
type Ties = { id: string; "aria-invalid": boolean; "aria-describedby"?: string };

type Props = Remarks & {
  label: string;
  /** For a traveler's forms, where the answers matter more than the questions. */
  isQuiet?: boolean;
  className?: string;
  children(ties: Ties): ReactNode;
};

/** A control with its label above, and its error or else its hint below. */
export function Labelled({ label, hint, error, isQuiet, className, children }: Props): ReactNode {
  const id = useId();
  const remarkId = error || hint ? `${id}-remark` : undefined;
  return (
    <div className={classes("min-w-0 space-y-1", className)}>
      <label
        htmlFor={id}
        className={classes("block text-sm", isQuiet ? "text-muted" : "font-medium")}
      >
        {label}
      </label>
      {children({ id, "aria-invalid": Boolean(error), "aria-describedby": remarkId })}
      <Remark id={remarkId} hint={hint} error={error} />
    </div>
  );
}

export function Remark({ id, hint, error }: Remarks & { id?: string }): ReactNode {
  if (!error && !hint) return null;
  return (
    <p id={id} className={classes("text-sm wrap-break-word", error ? "text-danger" : "text-muted")}>
      {error || hint}
    </p>
  );
}
