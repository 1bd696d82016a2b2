import { Plus, Trash2 } from "lucide-react";
import { type ReactNode, useRef, useState } from "react";
import { MAX_LOYALTY_NUMBERS, MAX_PEOPLE, type ProfileView } from "@/lib/accounts/profile/schema";
import { AIRLINES } from "@/lib/travel/airlines";
import { Field, FieldGroup } from "../checkout/field";
import { IdentityFields, WishFields } from "../checkout/traveler-fields";
import { useTranslator } from "../i18n/provider";
import { Button, IconButton } from "../ui/button";
import { Section } from "./section";

type Props<Item> = { saved: Item[]; onChange(): void };

const AIRLINE_CHOICES = AIRLINES.map(({ code, name }): [string, string] => [code, name]).sort(
  ([, a], [, b]) => a.localeCompare(b, "en"),
);

export function LoyaltyNumbers(props: Props<ProfileView["loyalty"][number]>): ReactNode {
  const w = useTranslator("account");
  const nameOf = (known: (typeof props.saved)[number] | undefined, number: number): string =>
    known ? `${known.airlineName ?? w("anyAirline")} ${known.masked}` : w("newNumber", { number });
  return (
    <Section title={w("loyalty")} hint={w("loyaltyHint")}>
      <Rows
        {...props}
        list="loyalty"
        max={MAX_LOYALTY_NUMBERS}
        add={w("addNumber")}
        nameOf={nameOf}
      >
        {(of, name, known) =>
          known ? (
            <p className="pr-9 font-medium tabular-nums">
              {name}
              <input type="hidden" name={`${of}.id`} value={known.id} />
            </p>
          ) : (
            <FieldGroup legend={name}>
              <Field of={of} field="airline" required={false} choices={AIRLINE_CHOICES} />
              <Field of={of} field="number" autoComplete="off" />
            </FieldGroup>
          )
        }
      </Rows>
    </Section>
  );
}

export function Companions(props: Props<ProfileView["companions"][number]>): ReactNode {
  const w = useTranslator("account");
  return (
    <Section title={w("companions")} hint={w("companionsHint")}>
      <Rows
        {...props}
        list="companions"
        max={MAX_PEOPLE}
        add={w("addCompanion")}
        nameOf={(_, number) => w("companion", { number })}
      >
        {(of, name, known) => (
          <FieldGroup legend={name}>
            <IdentityFields of={of} known={known} />
            <WishFields of={of} known={known} fields={["seat", "meal"]} />
            <input type="hidden" name={`${of}.title`} value={known?.title ?? ""} />
          </FieldGroup>
        )}
      </Rows>
    </Section>
  );
}

type RowsProps<Item> = Props<Item> & {
  list: string;
  max: number;
  add: string;
  nameOf(known: Item | undefined, number: number): string;
  children(of: string, name: string, known?: Item): ReactNode;
};

/** Rows that can be added and removed. Each keeps what was typed in it as the others go. */
function Rows<Item>(props: RowsProps<Item>): ReactNode {
  const { saved, list, max, add, nameOf, onChange, children } = props;
  const w = useTranslator("account");
  const [keys, setKeys] = useState(() => saved.map((_, index) => index));
  const nextKey = useRef(saved.length);
  const addButton = useRef<HTMLButtonElement>(null);

  function remove(key: number): void {
    setKeys(keys.filter((other) => other !== key));
    addButton.current?.focus();
    onChange();
  }

  return (
    <>
      {keys.map((key, index) => {
        const name = nameOf(saved[key], index + 1);
        return (
          <div key={key} className="relative rounded-xl border p-3 sm:px-4">
            <input type="hidden" name={list} />
            {children(`${list}.${index}`, name, saved[key])}
            <IconButton
              icon={Trash2}
              label={w("remove", { what: name })}
              className="absolute top-0.5 right-1"
              onClick={() => remove(key)}
            />
          </div>
        );
      })}
      <Button
        ref={addButton}
        isBlocked={keys.length >= max}
        onClick={() => setKeys([...keys, nextKey.current++])}
      >
        <Plus />
        {add}
      </Button>
    </>
  );
}
