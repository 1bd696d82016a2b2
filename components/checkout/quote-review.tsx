import { TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import type { QuoteView, View } from "@/lib/conversation/view/schema";
import { sameMoney } from "@/lib/travel/money";
import { occupancyOf } from "@/lib/travel/party";
import { RequestLines } from "../extras/extras-lines";
import { useI18n, useTranslator } from "../i18n/provider";
import { OrganiserNotice } from "../options/bundles/organiser-notice";
import { ListingLine } from "../options/listing-line";
import { PriceAndChange } from "../options/price-and-change";
import { PriceNotes } from "../options/price-notes";
import { cancellationOf, paymentOf, productOf, qualifierOf } from "../options/wording";
import { Steps } from "../trips/steps";
import { AmountRow } from "../ui/amount-row";
import { Disclosure } from "../ui/disclosure";
import { Notice } from "../ui/notice";
import { Payment } from "./payment";
import { ReplacedParts } from "./replaced-parts";
import { StepHeading } from "./step-heading";
import { TicketedTravelers } from "./ticketed-travelers";
import { Warnings } from "./warnings";

type QuoteItem = QuoteView["items"][number];

type Props = {
  quote: QuoteView;
  view: View;
  onChange(partId: string): void;
  onEditTravelers(): void;
};

export function QuoteReview({ quote, view, onChange, onEditTravelers }: Props): ReactNode {
  const { t, format } = useI18n();
  const w = useTranslator("review");
  const { refund, discount, warnings } = quote;
  // A replacement that was chosen for the traveler is in no list: those on show are what was booked.
  const isAmongOptions = ({ partId, listing }: QuoteItem): boolean =>
    view.options.some(
      (option) =>
        option.partId === partId && (!refund || sameMoney(option.total, listing.price.total)),
    );
  const title = refund ? w("changeTitle") : t("quote.title");
  return (
    <section
      aria-label={title}
      className="card @container space-y-4 p-4 motion-safe:animate-arrive sm:p-5"
    >
      <StepHeading title={title} hint={refund ? w("changeHint") : t("quote.hint")}>
        <p className="text-xs text-muted @lg:text-right">
          <span className="text-xl leading-7 font-semibold tracking-tight text-ink tabular-nums @lg:block">
            {format.money(quote.total)}
          </span>{" "}
          {t("panel.totalHint")}
        </p>
      </StepHeading>
      {warnings.length > 0 && <Warnings warnings={warnings} />}
      <ul className="space-y-3.5 text-sm">
        {quote.items.map((item, position) => (
          <Item
            // biome-ignore lint/suspicious/noArrayIndexKey: the kept rooms of one stay share a part's id
            key={position}
            {...item}
            qualifier={qualifierOf(view, item.partId)}
            onChange={isAmongOptions(item) ? () => onChange(item.partId) : undefined}
          />
        ))}
        <li>
          <TicketedTravelers quote={quote} manifest={view.manifest} onChange={onEditTravelers} />
        </li>
      </ul>
      {quote.irreversibleParts > 1 && (
        <Notice tone="warning" icon={TriangleAlert}>
          {t("quote.irreversible", { count: quote.irreversibleParts })}
        </Notice>
      )}
      <Disclosure summary={t("quote.plan")}>
        <Steps
          steps={quote.plan.map((step) => ({ ...step, isUndo: false, status: "planned" }))}
          parts={quote.items}
        />
      </Disclosure>
      {discount && (
        <dl>
          <AmountRow label={w("saving")} amount={{ ...discount, minor: -discount.minor }} />
        </dl>
      )}
      {refund && <ReplacedParts quote={quote} refund={refund} />}
      {!refund && quote.dueLater.minor > 0 && (
        <dl className="space-y-1 border-t pt-4">
          <AmountRow label={t("price.dueLater")} amount={quote.dueLater} />
          <AmountRow isTotal label={t("price.dueNow")} amount={quote.dueNow} />
        </dl>
      )}
      <OrganiserNotice text={view.organiserNotice} />
      <Payment
        quote={quote}
        view={view}
        note={
          warnings.length > 0 ? t("quote.acceptsWarnings", { count: warnings.length }) : undefined
        }
      />
    </section>
  );
}

type ItemProps = QuoteItem & { qualifier?: string; onChange?(): void };

/** The terms being agreed to, as repriced: they may differ from those on the card. */
function Item({ listing, undo, requests, qualifier, onChange }: ItemProps): ReactNode {
  const i18n = useI18n();
  const rooms =
    listing.kind === "hotel" &&
    i18n.t("review.rooms", { rooms: listing.rooms.length, guests: occupancyOf(listing.rooms) });

  return (
    <li>
      <ListingLine
        listing={listing}
        qualifier={qualifier}
        aside={onChange && <PriceAndChange {...{ listing, qualifier, onChange }} />}
      >
        <p className="text-muted">
          {[rooms, productOf(listing, i18n), paymentOf(listing, i18n)].filter(Boolean).join(" · ")}
        </p>
        <p className="mt-0.5">
          {cancellationOf(listing, i18n)}{" "}
          <span className="text-muted">· {i18n.t(`quote.undo.${undo}`)}</span>
        </p>
        <PriceNotes price={listing.price} />
        <RequestLines
          requests={requests?.filter(({ type, isSent }) => type !== "meal" || !isSent)}
        />
      </ListingLine>
    </li>
  );
}
