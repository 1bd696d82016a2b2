import type { ReactNode } from "react";
import { Chip, ChipGroup, toggled } from "../fields";
import type { Choices } from "./draft";

const NAMES: Record<string, string> = {
  premium_economy: "Premium economy",
  fullsize: "Full-size",
  suv: "SUV",
};

type Props = {
  label: string;
  path: string;
  all: readonly string[];
  value: Choices;
  onChange(value: Choices): void;
  /** What having no rule is called. */
  none?: string;
  hint?: string;
};

/** Having no rule takes a tick of its own, so that unticking the last choice never allows them all. */
export function ChoiceField({ all, value, onChange, none = "Any", ...group }: Props): ReactNode {
  const toggle = (choice: string): void => {
    const chosen = toggled(value ?? [], choice);
    onChange(all.filter((it) => chosen.includes(it)));
  };
  return (
    <ChipGroup {...group}>
      <Chip name={group.path} checked={!value} onChange={() => onChange(value ? null : [])}>
        {none}
      </Chip>
      {all.map((choice) => (
        <Chip
          key={choice}
          name={group.path}
          checked={!!value?.includes(choice)}
          onChange={() => toggle(choice)}
        >
          {NAMES[choice] ?? choice.charAt(0).toUpperCase() + choice.slice(1)}
        </Chip>
      ))}
    </ChipGroup>
  );
}
