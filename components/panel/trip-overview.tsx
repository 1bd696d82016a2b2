import type { ReactNode } from "react";
import type { View } from "@/lib/conversation/view/schema";
import { isUnderWay } from "../chat/screen-state";
import { useTurns } from "../chat/use-turns";
import { useI18n } from "../i18n/provider";
import { qualified, qualifierOf } from "../options/wording";
import { Disclosure } from "../ui/disclosure";
import { onDemand } from "../ui/on-demand";
import { AddEntry } from "./add-entry";
import { Chips, RemoveButton } from "./chips";
import { chipsOfTicket, isWhole } from "./entry-chips";
import { Itinerary } from "./itinerary";
import { PolicyRules, PolicySwitch } from "./policy";
import { savingOf, totalsOf } from "./running-total";

const SavingLine = onDemand(
  async () => (await import("../options/bundles/saving-line")).SavingLine,
);

type SectionProps = { title: string; aside?: ReactNode; children: ReactNode };

function Section({ title, aside, children }: SectionProps): ReactNode {
  return (
    <div>
      <div className="mb-1.5 flex h-6 items-center justify-between">
        <h2 className="eyebrow">{title}</h2>
        {aside}
      </div>
      {children}
    </div>
  );
}

export function TripOverview({ view }: { view: View }): ReactNode {
  const { t, format } = useI18n();
  const { send, pending } = useTurns();
  const totals = totalsOf(view);
  const action = pending && "action" in pending.input ? pending.input.action : null;
  return (
    <>
      <div className="relative flex-1 space-y-5 overflow-y-auto px-5 py-4">
        {view.itinerary.length === 0 ? (
          <p className="text-sm text-muted">{t("panel.empty")}</p>
        ) : (
          <Plan view={view} />
        )}
        <Section title={t("policyPanel.label")}>
          <div className="space-y-3">
            <PolicySwitch
              personalTrips={view.policy.personalTrips}
              isMember={view.policy.isMember}
              policy={action?.type === "set_policy" ? action.policy : view.policy.name}
              onChange={(policy) => send({ action: { type: "set_policy", policy } })}
            />
            <Disclosure summary={t("policyPanel.rules")}>
              <PolicyRules rules={view.policy.rules} />
            </Disclosure>
          </div>
        </Section>
      </div>
      {totals.length > 0 && (
        <p className="flex items-center justify-between gap-3 border-t px-5 py-4">
          <span className="text-sm font-medium">
            {t("panel.total")}
            <span className="block text-xs font-normal text-muted">{t("panel.totalHint")}</span>
          </span>
          <span className="text-xl font-semibold tracking-tight tabular-nums">
            {totals.map(format.money).join(" + ")}
          </span>
        </p>
      )}
    </>
  );
}

function Plan({ view }: { view: View }): ReactNode {
  const i18n = useI18n();
  const { t } = i18n;
  const saving = savingOf(view);
  const isLocked = isUnderWay(view.trip);
  const chips = isLocked
    ? view.chips.map((chip) => ({ ...chip, editable: false, removable: false }))
    : view.chips;
  const firstLegs = view.itinerary.filter(({ leg }) => leg === 0);
  return (
    <>
      <Section title={t("panel.itinerary")}>
        <Itinerary view={view} chips={chips} />
        {saving && <SavingLine saving={saving} />}
      </Section>
      {!isLocked && <AddEntry itinerary={view.itinerary} />}
      {firstLegs.map((entry) => {
        const { partId = "" } = entry;
        const shared = chipsOfTicket(chips, entry);
        const whole = shared.find(isWhole);
        const qualifier = qualifierOf(view, partId);
        return (
          <Section
            key={partId}
            title={qualified(t("panel.everyLeg"), qualifier, i18n)}
            aside={whole?.removable && <RemoveButton chip={whole} qualifier={qualifier} />}
          >
            <Chips chips={shared} qualifier={qualifier} />
          </Section>
        );
      })}
      <Section title={t("panel.group.trip")}>
        <Chips chips={chips.filter(({ group }) => group === "trip")} />
      </Section>
    </>
  );
}
