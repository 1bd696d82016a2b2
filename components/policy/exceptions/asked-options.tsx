import { type ReactNode, useState } from "react";
import type { AskedOption } from "@/lib/policy/exceptions/schema";
import { nameOf, nightlyOf } from "@/lib/travel/offer";
import { useI18n } from "../../i18n/provider";
import { ListingInFull } from "../../options/listing-in-full";
import { Badge } from "../../ui/badge";
import { Button } from "../../ui/button";
import { RULE_LABELS } from "../rule-labels";

const SHOWN_AT_FIRST = 4;

type Props = {
  options: AskedOption[];
  /** Given when options are being picked. */
  picking?: { keys: string[]; toggle(key: string): void };
};

export function AskedOptions({ options, picking }: Props): ReactNode {
  const [showsAll, setShowsAll] = useState(false);
  return (
    <div className="space-y-2">
      <ul aria-label="Options" className="divide-y rounded-xl border">
        {options.slice(0, showsAll ? undefined : SHOWN_AT_FIRST).map((option) => (
          <li key={option.key} className="relative flex gap-3 p-3">
            {picking && (
              <input
                type="checkbox"
                aria-label={`Allow ${nameOf(option.listing)}`}
                checked={picking.keys.includes(option.key)}
                onChange={() => picking.toggle(option.key)}
                className="mt-1.5 size-6 shrink-0 cursor-pointer accent-accent"
              />
            )}
            <Option option={option} />
          </li>
        ))}
      </ul>
      {options.length > SHOWN_AT_FIRST && (
        <Button look="quiet" aria-expanded={showsAll} onClick={() => setShowsAll(!showsAll)}>
          {showsAll ? "Show fewer" : `Show ${options.length - SHOWN_AT_FIRST} more`}
        </Button>
      )}
    </div>
  );
}

function Option({ option: { listing, rules, excess } }: { option: AskedOption }): ReactNode {
  const { money } = useI18n().format;
  const nightly = listing.kind === "hotel" && `${money(nightlyOf(listing))} a night`;
  return (
    <ListingInFull listing={listing} facts={[nightly]}>
      <p className="mt-1 flex flex-wrap gap-1.5 empty:hidden">
        {rules.map((rule) => (
          <Badge key={rule} tone="warning">
            {excess && (rule === "nightly_cap" || rule === "fare_cap")
              ? `${money(excess)} over the ${RULE_LABELS[rule].toLowerCase()}`
              : RULE_LABELS[rule]}
          </Badge>
        ))}
      </p>
    </ListingInFull>
  );
}
