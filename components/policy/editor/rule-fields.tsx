import { BedDouble, Car, type LucideIcon, Plane, Wallet } from "lucide-react";
import type { ReactNode } from "react";
import { cabinSchema, carClassSchema, fareFamilySchema } from "@/lib/travel/offer";
import { IconTile } from "../../ui/icon-tile";
import { Chip, ChipGroup, TextField } from "../fields";
import { ChoiceField } from "./choice-field";
import type { CityRow, Draft, LongFlightRow } from "./draft";
import { Rows } from "./rows";

type Props = { draft: Draft; currency: string; onChange(edit: Partial<Draft>): void };

const PAIR = "grid gap-x-4 gap-y-3 sm:grid-cols-2";

/** Ties a field to its key in the draft and to its path in the document. */
function binder({ draft, onChange }: Props, section = "") {
  return <Key extends keyof Draft>(key: Key) => ({
    path: section + key,
    value: draft[key],
    onChange: (value: Draft[Key]) => onChange({ [key]: value }),
  });
}

export function RuleFields(props: Props & { children: ReactNode }): ReactNode {
  const { draft, currency, onChange, children } = props;
  return (
    <div className="space-y-4">
      <Flights {...props} />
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

function Flights(props: Props): ReactNode {
  const { draft, currency, onChange } = props;
  const bind = binder(props, "flights.");
  const blank: LongFlightRow = { fromHours: "", cabins: null, maxPerSegment: "" };
  return (
    <Section icon={Plane} title="Flights">
      <ChoiceField label="Cabins" all={cabinSchema.options} {...bind("cabins")} />
      <div className={PAIR}>
        <TextField
          label="Fare cap"
          unit={currency}
          placeholder="No cap"
          hint="For one traveler on each flight, all-in."
          {...bind("maxPerSegment")}
        />
        <TextField
          label="Book ahead by"
          unit="days"
          placeholder="Any time"
          hint="Flights that leave sooner are withheld."
          {...bind("advanceDays")}
        />
      </div>
      <Rows
        noun="rule for long flights"
        path="flights.longFlights"
        rows={draft.longFlights}
        blank={blank}
        onChange={(longFlights) => onChange({ longFlights })}
      >
        {(row, path, change) => (
          <>
            <div className={PAIR}>
              <TextField
                label="On flights of at least"
                unit="hours"
                path={`${path}.fromHours`}
                value={row.fromHours}
                onChange={(fromHours) => change({ fromHours })}
              />
              <TextField
                label="Their fare cap"
                unit={currency}
                placeholder="As above"
                path={`${path}.maxPerSegment`}
                value={row.maxPerSegment}
                onChange={(maxPerSegment) => change({ maxPerSegment })}
              />
            </div>
            <ChoiceField
              label="Their cabins"
              none="As above"
              all={cabinSchema.options}
              path={`${path}.cabins`}
              value={row.cabins}
              onChange={(cabins) => change({ cabins })}
            />
          </>
        )}
      </Rows>
      <ChoiceField
        label="Fare families"
        all={fareFamilySchema.options}
        hint="Only “Any” lets through a fare whose family the supplier does not name."
        {...bind("fareFamilies")}
      />
      <TextField
        isLong
        label="Preferred airlines"
        placeholder="None"
        hint="Names or codes, with commas between. Others are shown only when none of these fits."
        {...bind("preferredCarriers")}
      />
      <TextField isLong label="Blocked airlines" placeholder="None" {...bind("blockedCarriers")} />
    </Section>
  );
}

function Hotels(props: Props): ReactNode {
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

function Section(props: { icon: LucideIcon; title: string; children: ReactNode }): ReactNode {
  return (
    <section aria-label={props.title} className="card space-y-4 p-4 sm:p-5">
      <h2 className="flex items-center gap-3 text-base font-semibold">
        <IconTile icon={props.icon} />
        {props.title}
      </h2>
      {props.children}
    </section>
  );
}
