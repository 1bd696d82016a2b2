import type { ComponentProps, ReactNode } from "react";
import { Labelled } from "../ui/labelled";

type Props = ComponentProps<"input"> & { label: string; hint?: string; error?: string | false };

export function TextField({ label, hint, error, ...input }: Props): ReactNode {
  return (
    <Labelled label={label} hint={hint} error={error} isQuiet>
      {(ties) => <input {...input} {...ties} spellCheck={false} className="control" />}
    </Labelled>
  );
}
