import { Briefcase, Check, TreePalm } from "lucide-react";
import { type ReactNode, useId } from "react";
import type { PolicyView } from "@/lib/conversation/view/schema";
import { useI18n } from "../i18n/provider";
import { Disclosure } from "../ui/disclosure";
import { useIsHydrated } from "../ui/use-browser";

const RULES_IN_BRIEF = 3;

const POLICIES = [
  { name: "corporate", Icon: Briefcase },
  { name: "leisure", Icon: TreePalm },
] as const;

type SwitchProps = {
  policy: PolicyView["name"];
  /** Where it is false there is nothing to choose, and the rules say so. */
  personalTrips?: boolean;
  /** Only a member has business trips. */
  isMember?: boolean;
  onChange(policy: PolicyView["name"]): void;
};

export function PolicySwitch(props: SwitchProps): ReactNode {
  const { policy, personalTrips = true, isMember = true, onChange } = props;
  const { t } = useI18n();
  const group = useId();
  const isHydrated = useIsHydrated();
  const offered = POLICIES.filter(({ name }) => (name === "corporate" ? isMember : personalTrips));
  return (
    <div
      role="radiogroup"
      aria-label={t("policyPanel.label")}
      className="flex shrink-0 rounded-full bg-sunken p-1"
    >
      {offered.map(({ name, Icon }) => (
        <label
          key={name}
          className="relative flex h-8 flex-1 items-center justify-center gap-1.5 rounded-full px-3.5 text-sm font-medium whitespace-nowrap text-muted has-checked:bg-surface has-checked:text-accent has-checked:shadow-card"
        >
          <input
            type="radio"
            name={group}
            checked={name === policy || offered.length === 1}
            disabled={!isHydrated}
            onChange={() => onChange(name)}
            className="absolute inset-0 cursor-pointer appearance-none rounded-full checked:border checked:border-accent/50"
          />
          <Icon />
          {t(`policyPanel.${name}`)}
        </label>
      ))}
    </div>
  );
}

export function PolicyRules({ rules }: { rules: string[] }): ReactNode {
  const { t } = useI18n();
  return (
    <ul aria-label={t("policyPanel.rules")} className="space-y-1 text-[0.8125rem] text-muted">
      {(rules.length > 0 ? rules : [t("policyPanel.noRules")]).map((rule) => (
        <li key={rule} className="flex gap-1.5">
          <Check className="mt-0.75 size-3.5 text-accent" />
          {rule}
        </li>
      ))}
    </ul>
  );
}

/** The first rules on one line, and all of them a tap away. */
export function PolicyInBrief({ rules }: { rules: string[] }): ReactNode {
  const { t } = useI18n();
  const count = rules.length - RULES_IN_BRIEF;
  if (count <= 0) return <PolicyRules rules={rules} />;
  const brief = [...rules.slice(0, RULES_IN_BRIEF), t("policyPanel.more", { count })].join(" · ");
  return (
    <Disclosure summary={<span className="text-[0.8125rem]">{brief}</span>}>
      <PolicyRules rules={rules} />
    </Disclosure>
  );
}
