import { Check } from "lucide-react";
import { createContext, type ReactNode, use, useId } from "react";
import type { FieldError } from "../api/request";
import { Labelled, Remark } from "../ui/labelled";

/** What the server said is wrong, each under the path of its field. */
export const Faults = createContext<FieldError[]>([]);

function useFault(path: string): string | undefined {
  const faults = use(Faults).filter((it) => `${it.path}.`.startsWith(`${path}.`));
  return faults.map(({ message }) => message).join(" ") || undefined;
}

type TextFieldProps = {
  label: string;
  path: string;
  value: string;
  onChange(value: string): void;
  /** Shown inside the field, after the number: "USD". */
  unit?: string;
  placeholder?: string;
  hint?: string;
  isLong?: boolean;
  maxLength?: number;
};

export function TextField(props: TextFieldProps): ReactNode {
  const { label, path, onChange, unit, hint, isLong, ...rest } = props;
  const fault = useFault(path);
  const control = {
    ...rest,
    name: path,
    autoComplete: "off",
    onChange: (event: { target: { value: string } }) => onChange(event.target.value),
  };
  return (
    <Labelled label={label} hint={hint} error={fault}>
      {(ties) => (
        <div className="relative flex">
          {isLong ? (
            <textarea
              {...control}
              {...ties}
              className="control field-sizing-content h-auto! min-h-11 resize-none py-2.5"
            />
          ) : (
            <input
              {...control}
              {...ties}
              inputMode={unit ? "decimal" : undefined}
              className={`control ${unit ? "pr-14!" : ""}`}
            />
          )}
          {unit && (
            <span className="pointer-events-none absolute inset-y-0 right-3 content-center text-sm text-muted">
              {unit}
            </span>
          )}
        </div>
      )}
    </Labelled>
  );
}

type ChipProps = {
  type?: "checkbox" | "radio";
  name: string;
  checked: boolean;
  onChange(): void;
  children: ReactNode;
};

export function Chip({ type = "checkbox", children, ...input }: ChipProps): ReactNode {
  return (
    <label className="relative flex min-h-9 items-center gap-1.5 rounded-full px-3.5 text-sm font-medium text-muted has-checked:bg-accent-soft has-checked:text-accent">
      <input
        {...input}
        type={type}
        className="absolute inset-0 cursor-pointer appearance-none rounded-full border border-edge checked:border-accent"
      />
      {input.checked && <Check className="-ml-1" />}
      {children}
    </label>
  );
}

type ChipGroupProps = { label: string; path: string; hint?: string; children: ReactNode };

export function ChipGroup({ label, path, hint, children }: ChipGroupProps): ReactNode {
  const id = useId();
  const fault = useFault(path);
  return (
    <fieldset aria-describedby={(fault ?? hint) && id} className="min-w-0 space-y-1.5">
      <legend className="text-sm font-medium">{label}</legend>
      <div className="flex flex-wrap gap-2">{children}</div>
      <Remark id={id} error={fault} hint={hint} />
    </fieldset>
  );
}

export function toggled<T>(list: T[], item: T): T[] {
  return list.includes(item) ? list.filter((other) => other !== item) : [...list, item];
}
