import type { ReactNode } from "react";
import type { Traveler } from "@/lib/travel/party";
import { useI18n } from "../i18n/provider";
import { Disclosure } from "../ui/disclosure";
import { Field, FieldGroup } from "./field";
import type { Seat } from "./manifest-form";

const GENDERS = ["female", "male", "unspecified"];
const TITLES = ["mr", "ms", "mrs", "miss", "dr"];
const SEATS = ["aisle", "window"];
const MEALS = ["VLML", "VGML", "KSML", "MOML", "HNML", "GFML", "DBML", "CHML"];

type Props = { seat: Seat; index: number; known?: Traveler; isFlying: boolean };

export function TravelerFields({ seat, index, known, isFlying }: Props): ReactNode {
  const { t } = useI18n();
  const of = `travelers.${index}`;
  // The browser knows only its owner, who is taken to be the first traveler.
  const hint = (name: string): string => (index === 0 ? name : "off");
  return (
    <FieldGroup legend={t(`travelers.${seat.kind}`, seat)}>
      <Field
        of={of}
        field="givenName"
        defaultValue={known?.givenName}
        autoComplete={hint("given-name")}
      />
      <Field
        of={of}
        field="familyName"
        defaultValue={known?.familyName}
        autoComplete={hint("family-name")}
      />
      <Field
        of={of}
        field="bornOn"
        defaultValue={known?.bornOn}
        autoComplete={hint("bday")}
        type="date"
      />
      <Field
        of={of}
        field="gender"
        defaultValue={known?.gender}
        choices={GENDERS.map((value) => [value, t("travelers.gender", { value })])}
      />
      {isFlying && (
        <div className="col-span-full">
          <Disclosure summary={t("travelers.extras")}>
            <Extras of={of} known={known} />
          </Disclosure>
        </div>
      )}
    </FieldGroup>
  );
}

function Extras({ of, known }: { of: string; known?: Traveler }): ReactNode {
  const { t } = useI18n();
  const values = {
    title: TITLES,
    seat: SEATS,
    meal: [...new Set(MEALS.concat(known?.meal ?? []))],
  };
  const wording = { title: "salutation", seat: "seat", meal: "meal" } as const;
  return (
    <div className="grid gap-3 @md:grid-cols-3">
      <p className="col-span-full text-muted">{t("travelers.onlyRequests")}</p>
      {(["title", "seat", "meal"] as const).map((field) => (
        <Field
          key={field}
          of={of}
          field={field}
          required={false}
          defaultValue={known?.[field]}
          choices={values[field].map((value) => [
            value,
            t(`travelers.${wording[field]}`, { value }),
          ])}
        />
      ))}
      {(["airline", "number"] as const).map((field) => (
        <Field
          key={field}
          of={`${of}.loyalty`}
          field={field}
          required={false}
          autoComplete="off"
          defaultValue={known?.loyalty?.[field]}
        />
      ))}
    </div>
  );
}
