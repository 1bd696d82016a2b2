import { type ReactNode, useState } from "react";
import { type Asked, rulesAskedFor } from "@/lib/policy/exceptions/schema";
import type { Rule } from "@/lib/policy/schema/rule";
import { decimalsOf, type Money } from "@/lib/travel/money";
import { FailureNotice } from "../../staff/states";
import { Button } from "../../ui/button";
import { Chip, ChipGroup, Faults, TextField, toggled } from "../fields";
import { RULE_LABELS } from "../rule-labels";
import { AskedOptions } from "./asked-options";
import { type DecisionProps, useDecision } from "./use-decision";

const LIFETIMES = { "1 hour": 1, "4 hours": 4, "1 day": 24, "3 days": 72 };
/** Room for a price to move between the search and the booking. */
const HEADROOM = 1.05;

export function DecisionForm(props: DecisionProps): ReactNode {
  const { id, asked } = props.exception;
  const { decide, isSending, faults, failure } = useDecision(props);
  const [byRule, setByRule] = useState(asked.overBudget !== undefined);
  const [keys, setKeys] = useState(asked.options.slice(0, 1).map(({ key }) => key));
  const [rules, setRules] = useState(
    asked.overBudget ? rulesAskedFor(asked) : (asked.options[0]?.rules ?? []),
  );
  const [typedTotal, setTypedTotal] = useState<string | null>(null);
  const [hours, setHours] = useState(24);
  const [note, setNote] = useState("");
  const dearest = dearestOf(asked, byRule ? { rules } : { keys });
  const maxTotal = typedTotal ?? (dearest ? withHeadroom(dearest) : "");
  const reach = byRule ? { rules } : { optionKeys: keys };
  const picking = { keys, toggle: (key: string) => setKeys(toggled(keys, key)) };
  return (
    <Faults value={faults}>
      <AskedOptions options={asked.options} picking={byRule ? undefined : picking} />
      {!asked.overBudget && (
        <ChipGroup label="Allow, for this trip only" path="optionKeys">
          {[false, true].map((choice) => (
            <Chip
              key={String(choice)}
              type="radio"
              name={`${id}-reach`}
              checked={byRule === choice}
              onChange={() => setByRule(choice)}
            >
              {choice ? "Anything under a rule" : "The ticked options"}
            </Chip>
          ))}
        </ChipGroup>
      )}
      {byRule && !asked.overBudget && (
        <ChipGroup label="Rules to lift" path="rules">
          {rulesAskedFor(asked).map((rule) => (
            <Chip
              key={rule}
              name="rules"
              checked={rules.includes(rule)}
              onChange={() => setRules(toggled(rules, rule))}
            >
              {RULE_LABELS[rule]}
            </Chip>
          ))}
        </ChipGroup>
      )}
      <div className="grid gap-x-5 gap-y-4 sm:grid-cols-[14rem_1fr]">
        <TextField
          label="Up to"
          path="maxTotal"
          unit={asked.options[0]?.listing.price.total.currency}
          hint="In total, with taxes and fees."
          value={maxTotal}
          onChange={setTypedTotal}
        />
        <ChipGroup label="Expires after" path="hours">
          {Object.entries(LIFETIMES).map(([label, value]) => (
            <Chip
              key={label}
              type="radio"
              name={`${id}-hours`}
              checked={hours === value}
              onChange={() => setHours(value)}
            >
              {label}
            </Chip>
          ))}
        </ChipGroup>
      </div>
      <TextField
        label="Note to the traveler"
        path="note"
        placeholder="Needed to decline"
        maxLength={500}
        value={note}
        onChange={setNote}
      />
      {failure && <FailureNotice failure={failure} />}
      <div className="flex justify-end gap-2">
        <Button isBlocked={isSending} onClick={() => decide({ decision: "decline", note })}>
          Decline
        </Button>
        <Button
          look="primary"
          isBlocked={isSending}
          onClick={() => decide({ decision: "grant", ...reach, maxTotal, hours, note })}
        >
          Grant exception
        </Button>
      </div>
    </Faults>
  );
}

function dearestOf(asked: Asked, reach: { keys?: string[]; rules?: Rule[] }): Money | undefined {
  if (asked.overBudget) return asked.overBudget.total;
  return asked.options
    .filter(
      ({ key, rules }) =>
        reach.keys?.includes(key) ?? rules.every((it) => reach.rules?.includes(it)),
    )
    .map(({ listing }) => listing.price.total)
    .sort((a, b) => b.minor - a.minor)[0];
}

function withHeadroom({ minor, currency }: Money): string {
  return String(Math.ceil((minor * HEADROOM) / 10 ** decimalsOf(currency) / 10) * 10);
}
