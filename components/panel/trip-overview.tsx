import type { ReactNode } from "react";
import type { View } from "@/lib/conversation/view/schema";
import { isUnderWay } from "../chat/screen-state";
import { useTurns } from "../chat/use-turns";
import { useI18n } from "../i18n/provider";
import { ListingLine } from "../options/listing-line";
import { KIND_ICONS } from "../options/wording";
import { journeyItemsOf } from "../trips/journey-items";
import { TripItem } from "../trips/trip-item";
import { Disclosure } from "../ui/disclosure";
import { onDemand } from "../ui/on-demand";
import { Chips } from "./chips";
import { PolicyRules, PolicySwitch } from "./policy";
import { isBuying, listingsOf, savingOf, totalsOf } from "./running-total";

const SavingLine = onDemand(
  async () => (await import("../options/bundles/saving-line")).SavingLine,
);

function Part({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <div>
      <h2 className="eyebrow mb-2.5">{title}</h2>
      {children}
    </div>
  );
}

export function TripOverview({ view }: { view: View }): ReactNode {
  const { t, format } = useI18n();
  const { send, pending } = useTurns();
  const groups = [...new Set(view.chips.map(({ group }) => group))];
  const totals = totalsOf(view);
  const saving = savingOf(view);
  const action = pending && "action" in pending.input ? pending.input.action : null;
  return (
    <>
      <div className="relative flex-1 space-y-5 overflow-y-auto px-5 py-4">
        {groups.length === 0 && <p className="text-sm text-muted">{t("panel.empty")}</p>}
        {groups.map((group) => (
          <Chips
            key={group}
            title={t(`panel.group.${group}`)}
            chips={view.chips.filter((chip) => chip.group === group)}
            isLocked={isUnderWay(view.trip)}
          />
        ))}
        {(view.options.length > 0 || listingsOf(view).length > 0) && (
          <Part title={t("panel.selections")}>
            <Selections view={view} />
            {saving && <SavingLine saving={saving} />}
          </Part>
        )}
        <Part title={t("policyPanel.label")}>
          <div className="space-y-3">
            <PolicySwitch
              personalTrips={view.policy.personalTrips}
              policy={action?.type === "set_policy" ? action.policy : view.policy.name}
              onChange={(policy) => send({ action: { type: "set_policy", policy } })}
            />
            <Disclosure summary={t("policyPanel.rules")}>
              <PolicyRules rules={view.policy.rules} />
            </Disclosure>
          </div>
        </Part>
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

function Selections({ view }: { view: View }): ReactNode {
  const { t } = useI18n();
  if (view.trip && !isBuying(view)) {
    return (
      <div className="space-y-3">
        {journeyItemsOf(view).map((item) => (
          <TripItem key={item.locator ?? item.kind} item={item} showsReferences={false} />
        ))}
      </div>
    );
  }
  const listings = listingsOf(view);
  const kinds = view.quote ? listings.map(({ kind }) => kind) : view.wanted;
  return (
    <div className="space-y-3">
      {kinds.map((kind) => {
        const listing = listings.find((candidate) => candidate.kind === kind);
        if (listing) return <ListingLine key={kind} listing={listing} />;
        const Icon = KIND_ICONS[kind];
        return (
          <p key={kind} className="flex items-center gap-3 text-sm text-muted">
            <span className="grid size-9 place-items-center rounded-xl border border-dashed border-edge/70">
              <Icon className="size-4.5" />
            </span>
            {t(`panel.unchosen.${kind}`)}
          </p>
        );
      })}
    </div>
  );
}
