import { type ReactNode, useMemo } from "react";
import { isCountryCode } from "@/lib/travel/passport";
import { useI18n } from "../i18n/provider";
import { Field } from "./field";

const LETTERS = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];

type Props = {
  /** The traveler's path in the form. */
  of: string;
  /** The server has this passport, and never sends it back. */
  isOnFile: boolean;
};

export function PassportFields({ of, isOnFile }: Props): ReactNode {
  const { t, locale } = useI18n();
  const countries = useMemo(() => countriesIn(locale), [locale]);
  const shared = { of: `${of}.passport`, required: !isOnFile, autoComplete: "off" };
  return (
    <div className="col-span-full grid gap-3 @xl:grid-cols-3">
      <Field {...shared} field="passportNumber" property="number" />
      <Field {...shared} field="country" choices={countries} />
      <Field {...shared} field="expiresOn" type="date" />
      <p className="col-span-full text-sm text-muted">
        {t(isOnFile ? "travelers.passportOnFile" : "travelers.passportWhy")}
      </p>
    </div>
  );
}

function countriesIn(locale: string): [code: string, name: string][] {
  const names = new Intl.DisplayNames(locale, { type: "region" });
  const { compare } = new Intl.Collator(locale);
  return LETTERS.flatMap((first) => LETTERS.map((second) => first + second))
    .filter(isCountryCode)
    .map((code): [string, string] => [code, names.of(code) ?? code])
    .toSorted(([, a], [, b]) => compare(a, b));
}
