import { BedDouble, Car, Wallet } from "lucide-react";
import type { ReactNode } from "react";
import { carClassSchema } from "@/lib/travel/offer";
import { Chip, ChipGroup, TextField } from "../fields";
import { ChoiceField } from "./choice-field";
import type { CityRow } from "./draft";
import { FlightFields } from "./flight-fields";
import { Rows } from "./rows";
import { binder, PAIR, Section, type SectionProps } from "./section";

export function RuleFields(props: SectionProps & { children: ReactNode }): ReactNode {
  const { draft, currency, onChange, children } = props;
  return (
    <div className="space-y-4">
      <FlightFields {...props} />
      <Hotels {...props} />
      <Section icon={Car} title="Cars">
        <ChoiceField
          label="Car classes"
          all={carClassSchema.options}
          {...binder(props, "cars.")("classes")}
        />
      </Section>
      <Section icon={Wallet} title="The whole trip">
        <div className={PAIR}>
          <TextField
            label="Trip budget"
            unit={currency}
            placeholder="No budget"
            hint="Flight, hotel and car together, for the whole party."
            {...binder(props)("tripBudget")}
          />
          <ChipGroup
            label="Personal trips"
            path="personalTrips"
            hint="None of these rules apply to one."
          >
            {[true, false].map((isAllowed) => (
              <Chip
                key={String(isAllowed)}
                type="radio"
                name="personalTrips"
                checked={draft.personalTrips === isAllowed}
                onChange={() => onChange({ personalTrips: isAllowed })}
              >
                {isAllowed ? "Allowed" : "Not allowed"}
              </Chip>
            ))}
          </ChipGroup>
        </div>
      </Section>
      {children}
    </div>
  );
}

function Hotels(props: SectionProps): ReactNode {
  const { draft, currency, onChange } = props;
  const blank: CityRow = { city: "", maxNightly: "" };
  return (
    <Section icon={BedDouble} title="Hotels">
      <div className={PAIR}>
        <TextField
          label="Nightly cap"
          unit={currency}
          placeholder="No cap"
          hint="For one room, with all taxes and fees."
          {...binder(props, "hotels.")("maxNightly")}
        />
      </div>
      <Rows
        noun="city cap"
        path="hotels.cities"
        rows={draft.cities}
        blank={blank}
        onChange={(cities) => onChange({ cities })}
      >
        {(row, path, change) => (
          <div className={PAIR}>
            <TextField
              label="City"
              path={`${path}.city`}
              value={row.city}
              onChange={(city) => change({ city })}
            />
            <TextField
              label="Its cap a night"
              unit={currency}
              path={`${path}.maxNightly`}
              value={row.maxNightly}
              onChange={(maxNightly) => change({ maxNightly })}
            />
          </div>
        )}
      </Rows>
    </Section>
  );
}
