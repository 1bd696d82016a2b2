import { Plane } from "lucide-react";
import type { ReactNode } from "react";
import { cabinSchema, fareFamilySchema } from "@/lib/travel/offer";
import { TextField } from "../fields";
import { ChoiceField } from "./choice-field";
import type { LongFlightRow } from "./draft";
import { Rows } from "./rows";
import { binder, PAIR, Section, type SectionProps } from "./section";

export function FlightFields(props: SectionProps): ReactNode {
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
      <div className={PAIR}>
        <TextField
          label="Seat fee cap"
          unit={currency}
          placeholder="No cap"
          hint="For one seat on each flight. 0 allows only free seats."
          {...bind("maxSeatFee")}
        />
        <TextField
          label="Paid bags"
          unit="each"
          placeholder="No limit"
          hint="Checked bags beyond those that the fare includes."
          {...bind("maxPaidBags")}
        />
      </div>
      <TextField
        isLong
        label="Preferred airlines"
        placeholder="None"
        hint="Names or codes, with commas between. Others are shown only when none of these has a fare within the rules."
        {...bind("preferredCarriers")}
      />
      <TextField isLong label="Blocked airlines" placeholder="None" {...bind("blockedCarriers")} />
    </Section>
  );
}
