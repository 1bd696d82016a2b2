import type { LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import { IconTile } from "../../ui/icon-tile";
import type { PolicyDraft } from "./draft";

export type SectionProps = {
  draft: PolicyDraft;
  currency: string;
  onChange(edit: Partial<PolicyDraft>): void;
};

export const PAIR = "grid gap-x-4 gap-y-3 sm:grid-cols-2";

/** Ties a field to its key in the draft and to its path in the document. */
export function binder({ draft, onChange }: SectionProps, section = "") {
  return <Key extends keyof PolicyDraft>(key: Key) => ({
    path: section + key,
    value: draft[key],
    onChange: (value: PolicyDraft[Key]) => onChange({ [key]: value }),
  });
}

export function Section(props: {
  icon: LucideIcon;
  title: string;
  children: ReactNode;
}): ReactNode {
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
