import { LifeBuoy } from "lucide-react";
import type { ReactNode } from "react";
import type { View } from "@/lib/conversation/view/schema";
import { selectedOptions } from "../chat/screen-state";
import { useTurns } from "../chat/use-turns";
import { useI18n } from "../i18n/provider";
import { Button } from "../ui/button";
import { Notice } from "../ui/notice";
import { tourStepOf } from "./tour";

/** Says what is rigged and what to do next. It may choose, but only the person confirms. */
export function TourHint({ view }: { view: View }): ReactNode {
  const { t } = useI18n();
  const { send, refresh, isSending } = useTurns();
  const step = tourStepOf(view);
  if (!step) return null;

  async function fillIn(): Promise<void> {
    const preferred = [...selectedOptions(view), ...view.options];
    const optionIds = view.parts.flatMap(
      ({ id }) => preferred.find(({ partId }) => partId === id)?.id ?? [],
    );
    if (!(await send({ action: { type: "select", optionIds } }))) return;
    const chosen = await refresh();
    const manifest = chosen?.sandbox?.sampleManifest;
    if (manifest && !chosen.quote) await send({ action: { type: "travelers", ...manifest } });
  }

  return (
    <aside aria-label={t("tour.label")}>
      <Notice
        tone="accent"
        icon={LifeBuoy}
        action={
          step === "choose" && (
            <Button look="primary" isBlocked={isSending} onClick={fillIn}>
              {t("tour.fillIn")}
            </Button>
          )
        }
      >
        <strong className="font-semibold">{t("tour.label")}</strong> · {t(`tour.${step}`)}
      </Notice>
    </aside>
  );
}
