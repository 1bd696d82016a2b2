import { type ComponentProps, createContext, type ReactNode, use } from "react";
import type { PageMessages } from "@/lib/platform/messages";
import type { FieldError } from "../api/request";
import { useI18n } from "../i18n/provider";
import { Labelled } from "../ui/labelled";

/** The fields that the page's own check faulted, and what the server said of any. */
export const FieldFaults = createContext<{ invalid: string[]; refused: FieldError[] }>({
  invalid: [],
  refused: [],
});

type FieldName = keyof PageMessages["travelers"]["fields"];

type Props = Pick<ComponentProps<"input">, "type" | "autoComplete" | "required"> & {
  /** The path in the manifest of the object that has this field. */
  of: string;
  field: FieldName;
  /** Its key in that object, where that is not its name. */
  property?: string;
  hint?: string;
  defaultValue?: string;
  /** Makes the field a drop-down. Each pair is a value and its label. */
  choices?: [string, string][];
};

export function Field(props: Props): ReactNode {
  const { of, field, property = field, hint, choices, type, required = true, ...rest } = props;
  const { t } = useI18n();
  const { invalid, refused } = use(FieldFaults);
  const name = `${of}.${property}`;
  const error = invalid.includes(name)
    ? t("travelers.invalid", { field })
    : refused.find(({ path }) => path.endsWith(name))?.message;
  const control = { ...rest, name, required, className: "control" };
  return (
    <Labelled label={t(`travelers.fields.${field}`)} hint={hint} error={error} isQuiet>
      {(ties) =>
        choices ? (
          <select {...control} {...ties}>
            <option value="">{t(required ? "travelers.choose" : "travelers.none")}</option>
            {choices.map(([value, label]) => (
              <option key={value} value={value}>
                {label}
              </option>
            ))}
          </select>
        ) : (
          // Without a maximum, a date field takes six digits for its year.
          <input
            {...control}
            {...ties}
            type={type}
            max={type === "date" ? "9999-12-31" : undefined}
            spellCheck={false}
          />
        )
      }
    </Labelled>
  );
}

export function FieldGroup({
  legend,
  children,
}: {
  legend: string;
  children: ReactNode;
}): ReactNode {
  return (
    <fieldset className="grid gap-3 @md:grid-cols-2">
      <legend className="mb-2 text-sm font-semibold">{legend}</legend>
      {children}
    </fieldset>
  );
}
