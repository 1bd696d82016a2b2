import type { ReactNode } from "react";
import type { OptionView, View } from "@/lib/conversation/view/schema";
import type { Bundle } from "@/lib/shopping/bundles/bundle";
import { add } from "@/lib/travel/money";
import { type FlightListing, lastSegmentOf, stopsOf } from "@/lib/travel/offer";
import { useTurns } from "../../chat/use-turns";
import { useI18n, useTranslator } from "../../i18n/provider";
import { Badge } from "../../ui/badge";
import { Button } from "../../ui/button";
import { classes } from "../../ui/classes";
import {
  cancellationOf,
  departureOf,
  isMultiCity,
  KIND_ICONS,
  qualifierOf,
  titleOf,
} from "../wording";

type Props = { bundle: Bundle; view: View; onChoose(): void };

export function BundleCard({ bundle, view, onChoose }: Props): ReactNode {
  const i18n = useI18n();
  const { format } = i18n;
  const t = useTranslator("packages");
  const { isSending } = useTurns();
  const { labels, parts, total, saving, dueLater } = bundle;
  const options = view.options.filter(({ id }) => parts.some(({ optionId }) => optionId === id));
  const name = labels.map((label) => t(`label.${label}`)).join(" · ");
  const isChosen = bundle.id === view.selectedBundle?.id;
  const amount = format.money(total);
  const isFloor = options.some(({ listing }) => listing.price.hasUnknownFees);
  return (
    <article
      aria-label={name}
      className={classes(
        "card flex min-w-0 flex-1 flex-col gap-2 p-3 motion-safe:animate-arrive",
        isChosen && "border-accent ring-1 ring-accent",
      )}
    >
      <div>
        <h3 className="eyebrow text-accent!">{name}</h3>
        <p className="flex flex-wrap items-center gap-x-2">
          <span className="text-xl font-semibold tracking-tight tabular-nums">
            {isFloor ? i18n.t("price.atLeast", { amount }) : amount}
          </span>{" "}
          {saving && (
            <Badge tone="accent" title={t("apart", { amount: format.money(add(total, saving)) })}>
              {t("save", { saving: format.money(saving) })}
            </Badge>
          )}
        </p>
        {dueLater.minor > 0 && (
          <p className="text-xs text-muted">{t("dueLater", { amount: format.money(dueLater) })}</p>
        )}
      </div>
      <ul className="flex-1 space-y-1">
        {options.map((option) => (
          <Part key={option.id} option={option} qualifier={qualifierOf(view, option.partId)} />
        ))}
      </ul>
      <Button look="soft" isBlocked={isSending} onClick={onChoose}>
        {t(isChosen ? "keep" : "choose")}
      </Button>
    </article>
  );
}

function Part({ option, qualifier }: { option: OptionView; qualifier?: string }): ReactNode {
  const i18n = useI18n();
  const Icon = KIND_ICONS[option.kind];
  const facts = [qualifier, ...useFacts(option)].filter(Boolean).join(" · ");
  const { listing } = option;
  const title = titleOf(listing, i18n);
  const legs = listing.kind === "flight" && isMultiCity(listing) ? listing.slices : [];
  return (
    <li className="flex gap-2 text-sm">
      <Icon className="mt-0.5 text-accent" />
      <div className="flex min-w-0 flex-wrap items-baseline gap-x-2">
        <p title={title} className="truncate font-medium">
          {title}
        </p>
        <p className="text-xs text-muted">{facts}</p>
        {legs.map((slice) => (
          <p key={slice.segments[0].departure.at} className="w-full text-xs text-muted">
            {departureOf(slice, i18n)}
          </p>
        ))}
      </div>
    </li>
  );
}

/** What tells one bundle's part from another's. The review gives every term before Confirm. */
function useFacts({ listing, distanceKm }: OptionView): (string | false | undefined)[] {
  const i18n = useI18n();
  const { format } = i18n;
  const t = useTranslator("packages");
  const flightFacts = (flight: FlightListing): (string | false | undefined)[] => {
    const { slices, fareFamily } = flight;
    const [out, back] = slices;
    const isPlain = !isMultiCity(flight);
    const times = [out.segments[0].departure.at, lastSegmentOf(out).arrival.at];
    return [
      t("stops", { stops: Math.max(...slices.map(stopsOf)) }),
      isPlain && times.map(format.localTime).join(" – "),
      isPlain && back && t("back", { time: format.localTime(back.segments[0].departure.at) }),
      fareFamily === "basic" && i18n.t("flight.family.basic"),
    ];
  };
  if (listing.kind === "flight") return flightFacts(listing);
  if (listing.kind === "car") return [i18n.t(`car.class.${listing.carClass ?? "unknown"}`)];
  const { stars = 0 } = listing.property;
  return [
    stars > 0 && `${stars}★`,
    distanceKm !== undefined && format.distance(distanceKm),
    cancellationOf(listing, i18n),
  ];
}
