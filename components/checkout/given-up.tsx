import { TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import type { LineSummary } from "@/lib/booking/cancellation-line";
import { type Money, sum } from "@/lib/travel/money";
import { isPickUpTime } from "@/lib/travel/offer";
import { useI18n, useTranslator } from "../i18n/provider";
import { ListingLine } from "../options/listing-line";
import { Badge } from "../ui/badge";
import { Notice } from "../ui/notice";

/** What does not come back: for good, or until an agent has asked the supplier. */
export function lossesOf(
  lines: LineSummary[],
  currency: string,
): { lost: Money; undecided: Money } {
  const totalOf = (isByAgent: boolean): Money =>
    sum(
      lines.filter(({ way }) => (way === "desk") === isByAgent).map(({ penalty }) => penalty),
      currency,
    );
  return { lost: totalOf(false), undecided: totalOf(true) };
}

/** The orders that a Confirm gives up, each with its terms. */
export function GivenUp({
  lines,
  currency,
}: {
  lines: LineSummary[];
  currency: string;
}): ReactNode {
  const w = useTranslator("review");
  const { format } = useI18n();
  const { lost } = lossesOf(lines, currency);
  return (
    <>
      <ul className="space-y-3.5">
        {lines.map((line) => (
          <Line key={line.locator} line={line} />
        ))}
      </ul>
      {lost.minor > 0 && (
        <Notice tone="warning" icon={TriangleAlert}>
          {w("lossWarning", { amount: format.money(lost) })}
        </Notice>
      )}
    </>
  );
}

function Line({ line }: { line: LineSummary }): ReactNode {
  const w = useTranslator("review");
  const { format } = useI18n();
  const { listing, paid, refund, repaid, penalty, credit, until, isWaived } = line;
  const way = isWaived ? "waived" : line.way;
  const amounts = { paid: format.money(paid), refund: format.money(refund) };
  const [ifPaid, ifUnpaid] =
    way === "desk" ? (["byAgent", "byAgentUnpaid"] as const) : (["back", "nothingPaid"] as const);
  const tone = way === "desk" || penalty.minor > 0 ? "warning" : "accent";
  return (
    <li>
      <ListingLine listing={listing} aside={<Badge tone={tone}>{w("way", { way })}</Badge>}>
        <p className="mt-0.5">{paid.minor > 0 ? w(ifPaid, amounts) : w(ifUnpaid)}</p>
        {repaid && <p>{w("repaid", { repaid: format.money(repaid) })}</p>}
        {credit && <p>{w("credit", { credit: format.money(credit) })}</p>}
        {until && (
          <p className="text-muted">
            {isPickUpTime(listing, until)
              ? w("untilPickUp")
              : w("until", { until: format.deadline(until) })}
          </p>
        )}
      </ListingLine>
    </li>
  );
}
