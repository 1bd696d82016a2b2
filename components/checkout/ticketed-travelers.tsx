import { Users } from "lucide-react";
import type { ReactNode } from "react";
import type { QuoteView } from "@/lib/conversation/view/schema";
import { ADULT_AGE, type Manifest } from "@/lib/travel/party";
import { ageOn } from "@/lib/travel/time";
import { daysOf } from "@/lib/travel/travel-order";
import { useI18n, useTranslator } from "../i18n/provider";
import { Button } from "../ui/button";
import { IconTile } from "../ui/icon-tile";

type Props = { quote: QuoteView; manifest: Manifest | null; onChange(): void };

/** Names as the supplier will print them, and what is merely asked of the airline. */
export function TicketedTravelers({ quote, manifest, onChange }: Props): ReactNode {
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
        <ul className="mb-1 space-y-1">
          {quote.ticketedNames.map((name, position) => (
            <li key={name} className="flex flex-wrap gap-x-3">
              <span className="min-w-0 font-semibold text-ink">{name}</span>{" "}
              <Birth quote={quote} position={position} />
            </li>
          ))}
        </ul>
        <p className="flex flex-wrap gap-x-3">
          <span className="min-w-0">{manifest?.contact.email}</span>{" "}
          <span>{manifest?.contact.phone}</span>
        </p>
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

/** The youngest are the ones on a lap. */
function Birth({ quote, position }: { quote: QuoteView; position: number }): ReactNode {
  const { format } = useI18n();
  const w = useTranslator("review");
  const { birthDates = [], items } = quote;
  const [bornOn, first] = [birthDates[position], items[0]];
  if (!bornOn || !first) return null;
  const age = ageOn(bornOn, daysOf(first.listing).start);
  const laps = items.map(({ listing }) =>
    listing.kind === "flight" ? listing.party.lapInfants : 0,
  );
  const younger = birthDates.filter((day, at) => day > bornOn || (day === bornOn && at > position));
  const seated = age < ADULT_AGE ? "child" : "adult";
  const kind = younger.length < Math.max(...laps) ? "lap" : seated;
  return <span>{w("traveler", { kind, age, bornOn: format.birthday(bornOn) })}</span>;
}
