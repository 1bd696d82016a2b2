import { type ReactNode, useId, useState } from "react";
import { isSamePerson } from "@/lib/accounts/profile/saved-people";
import type { Person } from "@/lib/accounts/profile/schema";
import { NO_GIVEN_NAME, type Traveler } from "@/lib/travel/party";
import { useI18n, useTranslator } from "../i18n/provider";
import { Disclosure } from "../ui/disclosure";
import { Field, FieldGroup } from "./field";
import type { TravelerSlot } from "./manifest-form";

const GENDERS = ["female", "male", "unspecified"];
const TITLES = ["mr", "ms", "mrs", "miss", "dr"];
const SEATS = ["aisle", "window"];
const MEALS = ["VLML", "VGML", "KSML", "MOML", "HNML", "GFML", "DBML", "CHML"];

type Props = {
  seat: TravelerSlot;
  index: number;
  known?: Partial<Traveler>;
  saved: Person[];
  isFlying: boolean;
  /** Further fields, which stay as they are when a saved person is picked. */
  children?: ReactNode;
};

export function TravelerFields({
  seat,
  index,
  known,
  saved,
  isFlying,
  children,
}: Props): ReactNode {
  const { t } = useI18n();
  const w = useTranslator("travelers");
  const [picked, setPicked] = useState<{ person?: Traveler }>();
  const person = picked ? picked.person : known;
  const of = `travelers.${index}`;
  return (
    <FieldGroup legend={t(`travelers.${seat.kind}`, seat)}>
      {saved.length > 0 && (
        <SavedPerson saved={saved} person={person} onPick={(it) => setPicked({ person: it })} />
      )}
      {/* The browser knows only its owner, who is taken to be the first traveler. */}
      <IdentityFields
        key={`identity ${JSON.stringify(person)}`}
        of={of}
        known={person}
        isOwner={index === 0}
      />
      {children}
      {isFlying && (
        <div key={`wishes ${JSON.stringify(person)}`} className="col-span-full">
          <Disclosure summary={t("travelers.extras")}>
            <div className="grid gap-3 @md:grid-cols-3">
              <p className="col-span-full text-muted">
                {t("travelers.onlyRequests")} {saved.length > 0 && w("fromProfile")}
              </p>
              <WishFields of={of} known={person} fields={["title", "seat", "meal"]} />
              {(["airline", "number"] as const).map((field) => (
                <Field
                  key={field}
                  of={`${of}.loyalty`}
                  field={field}
                  required={false}
                  autoComplete="off"
                  defaultValue={person?.loyalty?.[field]}
                />
              ))}
            </div>
          </Disclosure>
        </div>
      )}
    </FieldGroup>
  );
}

type SavedPersonProps = {
  saved: Person[];
  person?: Partial<Person>;
  onPick(person?: Person): void;
};

function SavedPerson({ saved, person, onPick }: SavedPersonProps): ReactNode {
  const w = useTranslator("travelers");
  const id = useId();
  return (
    <div className="col-span-full space-y-1">
      <label htmlFor={id} className="block text-sm text-muted">
        {w("savedPerson")}
      </label>
      <select
        id={id}
        className="control"
        value={saved.findIndex((it) => person && isSamePerson(it, person))}
        onChange={({ target }) => onPick(saved[Number(target.value)])}
      >
        {saved.map(({ givenName, familyName, bornOn }, index) => (
          <option key={givenName + familyName + bornOn} value={index}>
            {givenName} {familyName}
          </option>
        ))}
        <option value={-1}>{w("someoneElse")}</option>
      </select>
    </div>
  );
}

type IdentityProps = { of: string; known?: Partial<Person>; isOwner?: boolean };

export function IdentityFields({ of, known, isOwner }: IdentityProps): ReactNode {
  const { t } = useI18n();
  const hint = (name: string): string => (isOwner ? name : "off");
  const hadOneName = known?.givenName === NO_GIVEN_NAME;
  const [hasOneName, setHasOneName] = useState(hadOneName);
  return (
    <>
      {hasOneName ? (
        <input type="hidden" name={`${of}.givenName`} value={NO_GIVEN_NAME} />
      ) : (
        <Field
          of={of}
          field="givenName"
          defaultValue={hadOneName ? "" : known?.givenName}
          autoComplete={hint("given-name")}
        />
      )}
      <Field
        of={of}
        field={hasOneName ? "onlyName" : "familyName"}
        property="familyName"
        hint={hasOneName ? t("travelers.oneNameHint") : undefined}
        defaultValue={known?.familyName}
        autoComplete={hint("family-name")}
      />
      <label className="col-span-full -mt-1 flex min-h-6 w-fit items-center gap-2.5 text-sm text-muted">
        <input
          type="checkbox"
          checked={hasOneName}
          onChange={({ target }) => setHasOneName(target.checked)}
          className="size-4.5 accent-accent"
        />
        {t("travelers.oneName")}
      </label>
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
    </>
  );
}

type Wish = "title" | "seat" | "meal";
type WishProps = { of: string; known?: Pick<Person, Wish>; fields: Wish[] };

export function WishFields({ of, known, fields }: WishProps): ReactNode {
  const { t } = useI18n();
  const values = {
    title: TITLES,
    seat: SEATS,
    meal: [...new Set(MEALS.concat(known?.meal ?? []))],
  };
  const wording = { title: "salutation", seat: "seat", meal: "meal" } as const;
  return fields.map((field) => (
    <Field
      key={field}
      of={of}
      field={field}
      required={false}
      defaultValue={known?.[field]}
      choices={values[field].map((value) => [value, t(`travelers.${wording[field]}`, { value })])}
    />
  ));
}
