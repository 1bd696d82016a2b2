import { Users } from "lucide-react";
import type { ReactNode } from "react";
import type { Manifest } from "@/lib/travel/party";
import { useI18n } from "../i18n/provider";
import { Button } from "../ui/button";
import { IconTile } from "../ui/icon-tile";

type Props = { names: string[]; manifest: Manifest | null; onChange(): void };

/** Names as the supplier will print them, and what is merely asked of the airline. */
export function TicketedTravelers({ names, manifest, onChange }: Props): ReactNode {
  const { t, format } = useI18n();
  const requests = (manifest?.travelers ?? []).flatMap(({ seat, meal, loyalty }) => [
    ...(seat ? [t("travelers.seat", { value: seat })] : []),
    ...(meal ? [t("travelers.meal", { value: meal })] : []),
    ...(loyalty ? [`${loyalty.airline} ••${loyalty.number.slice(-3)}`] : []),
  ]);
  return (
    <div className="flex items-start gap-3">
      <IconTile icon={Users} />
      <div className="min-w-0 flex-1 wrap-break-word text-muted">
        <p className="font-semibold text-ink">{names.join(", ")}</p>
        <p>{manifest?.contact.email}</p>
        {requests.length > 0 && (
          <p>{t("quote.requests", { requests: format.list([...new Set(requests)]) })}</p>
        )}
      </div>
      <Button look="quiet" size="inline" aria-label={t("quote.editTravelers")} onClick={onChange}>
        {t("options.changeShort")}
      </Button>
    </div>
  );
}
