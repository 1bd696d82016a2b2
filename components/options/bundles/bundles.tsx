import { Package } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { View } from "@/lib/conversation/view/schema";
import type { Bundle } from "@/lib/shopping/bundles/bundle";
import { useTurns } from "../../chat/use-turns";
import { useI18n, useTranslator } from "../../i18n/provider";
import { Badge } from "../../ui/badge";
import { Button } from "../../ui/button";
import { classes } from "../../ui/classes";
import { IconTile } from "../../ui/icon-tile";
import { BundleCard } from "./bundle-card";

/** Open until something is chosen; from then on one line, which opens them again. */
export function Bundles({ view }: { view: View }): ReactNode {
  const selection = [...view.selected, view.selectedBundle?.id].join();
  const [reopenedAt, setReopenedAt] = useState<string | null>(null);
  if (view.selected.length === 0 || reopenedAt === selection) {
    return <BundleList view={view} onKeep={() => setReopenedAt(null)} />;
  }
  return <Folded view={view} onOpen={() => setReopenedAt(selection)} />;
}

/** Side by side where there is room, and one at a time where a stack would bury the lists. */
function BundleList({ view, onKeep }: { view: View; onKeep(): void }): ReactNode {
  const { bundles, selectedBundle } = view;
  const { format } = useI18n();
  const t = useTranslator("packages");
  const { send } = useTurns();
  const [frontId, setFrontId] = useState(selectedBundle?.id);
  const front = bundles.find(({ id }) => id === frontId) ?? bundles[0];

  function choose({ id }: Bundle): void {
    if (id === selectedBundle?.id) onKeep();
    else void send({ action: { type: "select_bundle", bundleId: id } });
  }

  return (
    <section aria-label={t("title")} className="@container space-y-2">
      <div className="flex flex-wrap items-baseline justify-between gap-x-4">
        <h2 className="text-lg font-semibold tracking-tight">{t("title")}</h2>
        <p className="text-xs text-muted">{t("hint")}</p>
      </div>
      {bundles.length > 1 && (
        <div className="flex gap-1 rounded-xl bg-sunken p-1 @xl:hidden">
          {bundles.map((bundle) => (
            <button
              key={bundle.id}
              type="button"
              aria-pressed={bundle === front}
              onClick={() => setFrontId(bundle.id)}
              className="flex-auto rounded-lg px-1 py-1 text-xs text-muted aria-pressed:bg-surface aria-pressed:text-ink aria-pressed:shadow-card"
            >
              {t(`label.${bundle.labels[0]}`)}{" "}
              <span className="block text-sm font-semibold tabular-nums">
                {format.money(bundle.total)}
              </span>
            </button>
          ))}
        </div>
      )}
      <ul className="flex gap-2">
        {bundles.map((bundle) => (
          <li
            key={bundle.id}
            className={classes("flex min-w-0 flex-1", bundle !== front && "@max-xl:hidden")}
          >
            <BundleCard bundle={bundle} view={view} onChoose={() => choose(bundle)} />
          </li>
        ))}
      </ul>
    </section>
  );
}

function Folded({ view, onOpen }: { view: View; onOpen(): void }): ReactNode {
  const { bundles, selectedBundle: chosen } = view;
  const { format } = useI18n();
  const t = useTranslator("packages");
  const [lowest] = bundles.map(({ total }) => total).sort((a, b) => a.minor - b.minor);
  return (
    <div
      className={classes(
        "card flex items-center gap-3 px-4 py-3 text-sm sm:px-5",
        chosen !== null && "border-accent",
      )}
    >
      <IconTile icon={Package} />
      <p className="flex min-w-0 flex-1 flex-wrap items-center gap-x-2 gap-y-1 font-semibold">
        {chosen
          ? `${t("chosen", { label: t(`label.${chosen.labels[0]}`) })} · ${format.money(chosen.total)}`
          : lowest && t("from", { count: bundles.length, amount: format.money(lowest) })}
        {chosen?.saving && (
          <Badge tone="accent">{t("save", { saving: format.money(chosen.saving) })}</Badge>
        )}
      </p>
      <Button look="quiet" size="inline" onClick={onOpen} className="shrink-0">
        {t("show")}
      </Button>
    </div>
  );
}
