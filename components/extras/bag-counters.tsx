import { Minus, Plus } from "lucide-react";
import type { ReactNode } from "react";
import type { ExtraView } from "@/lib/conversation/view/schema";
import { useI18n } from "../i18n/provider";
import { Button, IconButton } from "../ui/button";

export type Picking = {
  onSale: ExtraView[];
  picked: ExtraView[];
  /** By place in the party. */
  names: string[];
  onChange(picked: ExtraView[]): void;
};

type Props = Picking & { included: number | null; onOtherFare(count: number): void };

export function BagCounters({
  onSale,
  picked,
  names,
  onChange,
  included,
  onOtherFare,
}: Props): ReactNode {
  const { t, format } = useI18n();
  const oneMore = (included ?? 0) + 1;
  const bags = onSale.filter((extra) => extra.type === "bag");
  return (
    <div className="min-h-0 space-y-3 overflow-y-auto px-5 py-4 text-sm">
      <p className="text-muted">
        {included !== null && t("seatsAndBags.included", { count: included })}{" "}
        {t(bags.length > 0 ? "seatsAndBags.wholeTicket" : "seatsAndBags.noBags")}
      </p>
      {bags.length === 0 && (
        <Button onClick={() => onOtherFare(oneMore)}>
          {t("seatsAndBags.otherFare", { count: oneMore })}
        </Button>
      )}
      {names.map((name, place) => {
        const own = bags.filter(({ traveler }) => traveler === place);
        const taken = own.filter((bag) => picked.some(({ id }) => id === bag.id));
        const next = own[taken.length];
        const priced = next ?? own.at(-1);
        return (
          priced && (
            <div key={own[0]?.id} className="flex items-center gap-1">
              <p className="min-w-0 flex-1 font-medium wrap-break-word">
                {name}
                <span className="block font-normal text-muted">
                  {t("seatsAndBags.nextBag", {
                    amount: format.money(priced.total),
                    kg: priced.weightKg ?? 0,
                  })}
                </span>
              </p>
              <IconButton
                look="outline"
                icon={Minus}
                label={t("seatsAndBags.removeBag", { name })}
                isBlocked={taken.length === 0}
                onClick={() => onChange(picked.filter(({ id }) => id !== taken.at(-1)?.id))}
              />
              <output className="w-7 text-center text-base font-semibold tabular-nums">
                {taken.length}
              </output>
              <IconButton
                look="outline"
                icon={Plus}
                label={t("seatsAndBags.addBag", { name })}
                isBlocked={!next}
                onClick={() => next && onChange([...picked, next])}
              />
            </div>
          )
        );
      })}
    </div>
  );
}
