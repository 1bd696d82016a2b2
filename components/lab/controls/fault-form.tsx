import { type ReactNode, useState } from "react";
import {
  effectsOn,
  type FaultDraft,
  FIRST_DRAFT,
  faultOf,
  suppliersOf,
} from "@/lab/instruments/fault-draft";
import type { FaultCase } from "@/lab/instruments/fault-menu";
import type { Fault } from "@/lab/instruments/schema";
import { capitalized, EFFECT_NAMES, OPERATION_NAMES } from "@/lab/instruments/words";
import { Button } from "../../ui/button";
import { type Choice, Select } from "./select";

const TIMES = [
  { value: 1, label: "Once" },
  { value: 3, label: "3 times" },
  { value: 99, label: "99 times" },
];
const WAITS = [
  { value: 10, label: "10 minutes" },
  { value: 120, label: "2 hours" },
  { value: 2880, label: "2 days" },
];
const ENDINGS: Choice<FaultDraft["ending"]>[] = [
  { value: "confirmed", label: "Confirmed" },
  { value: "sold_out", label: "Sold out" },
];
const STATUSES = Object.entries({
  UC: "unable to confirm",
  NN: "requested",
  HL: "waitlisted",
  UN: "not operating",
  TK: "schedule changed",
  HX: "cancelled",
  SS: "sold, not yet HK",
  ZZ: "unknown code",
}).map(([value, meaning]) => ({ value, label: `${value}, ${meaning}` }));

const NARROW = "flex-1 basis-24";

type Props = { menu: FaultCase[]; isBlocked: boolean; onArm(fault: Fault): void };

export function FaultForm({ menu, isBlocked, onArm }: Props): ReactNode {
  const [draft, setDraft] = useState(FIRST_DRAFT);
  const fault = faultOf(menu, draft);
  const field = <Name extends keyof FaultDraft>(name: Name, value: FaultDraft[Name]) => ({
    value,
    onChange: (chosen: FaultDraft[Name]) => setDraft({ ...draft, [name]: chosen }),
    className: NARROW,
  });
  const operations = [...new Set(menu.map(({ on }) => on))].sort();

  return (
    <div className="flex flex-wrap items-end gap-2">
      <Select
        label="Call"
        choices={operations.map((value) => ({ value, label: OPERATION_NAMES[value] }))}
        {...field("on", fault.on)}
        className="flex-2 basis-36"
      />
      <Select
        label="What goes wrong"
        choices={effectsOn(menu, fault.on).map((value) => ({
          value,
          label: capitalized(EFFECT_NAMES[value]),
        }))}
        {...field("do", fault.do)}
        className="flex-2 basis-36"
      />
      <Select
        label="Supplier"
        choices={[undefined, ...suppliersOf(menu, fault)].map((value) => ({
          value,
          label: capitalized(value ?? "any"),
        }))}
        {...field("supplier", fault.supplier)}
      />
      <Select label="How often" choices={TIMES} {...field("times", draft.times)} />
      {fault.minutes && <Select label="For" choices={WAITS} {...field("minutes", draft.minutes)} />}
      {fault.then && <Select label="Then" choices={ENDINGS} {...field("ending", draft.ending)} />}
      {fault.status && (
        <Select label="Status" choices={STATUSES} {...field("status", draft.status)} />
      )}
      <Button look="primary" isBlocked={isBlocked} onClick={() => onArm(fault)}>
        Arm fault
      </Button>
    </div>
  );
}
