import { BadgeCheck } from "lucide-react";
import { type ReactNode, use } from "react";
import type { OptionView } from "@/lib/conversation/view/schema";
import { headCount } from "@/lib/travel/party";
import { useI18n } from "../i18n/provider";
import { ExceptionBadge } from "../policy/exception-marks";
import { classes } from "../ui/classes";
import { onDemand } from "../ui/on-demand";
import { ListContext, usePosition } from "./option-actions";
import { PriceNotes } from "./price-notes";
import { supplierLabel, totalOf } from "./wording";

// The pieces that an option has in every layout: a card, a fare's column or a rate's row.

const PrivateRate = onDemand(async () => (await import("./private-rate")).PrivateRate);

type Props = { option: OptionView };

export const cardIdOf = ({ id }: OptionView): string => `option-${id}`;

export function OptionFrame(props: Props & { className: string; children: ReactNode }): ReactNode {
  const { option, className, children } = props;
  const { t } = useI18n();
  const isChosen = use(ListContext).chosen?.id === option.id;
  return (
    <article
      id={cardIdOf(option)}
      tabIndex={-1}
      aria-label={t("options.card", { position: usePosition(option), name: option.name })}
      className={classes(
        "card motion-safe:animate-arrive focus:border-edge",
        isChosen && "border-accent ring-1 ring-accent",
        className,
      )}
    >
      {children}
    </article>
  );
}

export function Position({ option }: Props): ReactNode {
  return (
    <span className="grid size-5.5 shrink-0 place-items-center rounded-full bg-ink text-xs font-semibold text-page">
      {usePosition(option)}
    </span>
  );
}

/** The one total, and for a variant how far that is from the option it was opened from. */
export function Price({ option, className }: Props & { className?: string }): ReactNode {
  const i18n = useI18n();
  const { t, format } = i18n;
  const { nightly, listing, difference } = option;
  const travelers = listing.kind === "flight" ? headCount(listing.party) : 1;
  const gap = difference && format.money({ ...difference, minor: Math.abs(difference.minor) });
  return (
    <div className={className}>
      {difference && (
        <p className="text-sm font-semibold text-accent">
          {difference.minor < 0 ? "−" : "+"}
          {gap}
        </p>
      )}
      <p className="text-xl leading-6 font-semibold tracking-tight tabular-nums">
        {totalOf(listing, i18n)}
      </p>
      <p className="text-xs text-muted">
        {nightly
          ? t("price.allInNightly", { nightly: format.money(nightly) })
          : t("price.allIn", { travelers })}
      </p>
    </div>
  );
}

/** What must be seen wherever the option can be chosen. */
export function Notes({ option }: Props): ReactNode {
  const { listing, byException } = option;
  return (
    <div className="space-y-1 text-xs empty:hidden">
      {listing.kind === "hotel" && listing.privateRate && <PrivateRate hotel={listing} />}
      {byException && <ExceptionBadge />}
      <PriceNotes price={listing.price} />
    </div>
  );
}

export function Verified({ option: { supplier, verifiedAt } }: Props): ReactNode {
  const { t, format } = useI18n();
  return (
    <p className="flex items-center gap-1 text-xs text-muted">
      <BadgeCheck className="size-3.5 text-accent" />
      {t("options.verified", { supplier: supplierLabel(supplier), time: format.time(verifiedAt) })}
    </p>
  );
}
