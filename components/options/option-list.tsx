import { ArrowLeft, ChevronDown, Columns3, EyeOff } from "lucide-react";
import { type ReactNode, useState } from "react";
import { flushSync } from "react-dom";
import type { PartView, View } from "@/lib/conversation/view/schema";
import { useTurns } from "../chat/use-turns";
import { useI18n } from "../i18n/provider";
import type { I18n } from "../i18n/translator";
import { AskForException } from "../policy/exception-marks";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { onDemand } from "../ui/on-demand";
import { ListControls } from "./list-controls";
import { ListContext, type Listed } from "./option-actions";
import { OptionCard } from "./option-card";
import { cardIdOf } from "./option-frame";
import { sectionIdOf } from "./part-tabs";
import { SharedFacts, VariantColumns } from "./variant-lists";
import { daysOfEntry, qualified } from "./wording";

const CompareTable = onDemand(async () => (await import("./compare-table")).CompareTable);
const HotelMap = onDemand(
  async () => (await import("./map/hotel-map")).HotelMap,
  <div className="h-52" />,
  () => null,
);

const SHOWN_AT_FIRST = 3;
const FIRST_BATCH = 6;
const MOST_COMPARED = 3;

type Props = Listed & {
  part: PartView;
  view: View;
  /** The index of the card that the latest turn calls attention to. */
  spotlit?: number;
};

export function OptionList({ part, options, chosen, onKeep, view, spotlit }: Props): ReactNode {
  const i18n = useI18n();
  const { t } = i18n;
  const { id: partId, kind, qualifier, variants } = part;
  const title = t(`options.title.${kind}`);
  const entry = view.itinerary.find((one) => one.partId === partId);
  const among = options.filter(({ difference }) => variants && difference);
  const isColumns = among.length > 0 && variants?.of !== "leg";
  const asked = options.filter(({ id }) => view.compared.includes(id)).slice(0, MOST_COMPARED);

  return (
    <ListContext value={{ options, chosen, onKeep }}>
      <section
        id={sectionIdOf(partId)}
        data-part={partId}
        aria-label={qualified(title, qualifier, i18n)}
        className="space-y-2.5 pb-3"
      >
        <div className="flex flex-wrap items-center justify-between gap-x-3 gap-y-1">
          <div className="flex flex-wrap items-baseline gap-x-3">
            <h2
              tabIndex={-1}
              data-next-step={options.length === 0 || undefined}
              className="text-lg font-semibold tracking-tight"
            >
              {[title, qualifier, variants && stepName(part, view, t)].filter(Boolean).join(" · ")}
            </h2>
            {qualifier && entry && <p className="text-sm text-muted">{daysOfEntry(entry, i18n)}</p>}
          </div>
          <ModeSwitch part={part} options={options} />
        </div>
        {!isColumns && <ListControls part={part} />}
        {asked.length > 1 && (
          <div className="card px-2 py-3">
            <CompareTable options={asked} part={part} />
          </div>
        )}
        {among[0] && variants?.leg !== 0 && (
          <SharedFacts option={among[0]} part={part} legs={variants?.leg} />
        )}
        {isColumns && <VariantColumns options={among} part={part} spotlit={spotlit} />}
        {options.length === 0 && <p className="card p-4 text-sm text-muted">{t("results.none")}</p>}
        <Cards
          {...{ part, view, spotlit, chosen }}
          options={isColumns ? options.filter((it) => !among.includes(it)) : options}
        />
      </section>
    </ListContext>
  );
}

function stepName({ id, variants }: PartView, view: View, t: I18n["t"]): string {
  const { of, leg = 0 } = variants ?? {};
  if (of && of !== "leg") return t(`results.open.${of}`);
  const listing = view.options.find(({ partId }) => partId === id)?.listing;
  const count = listing?.kind === "flight" ? listing.slices.length : 0;
  if (count > 2) return t("results.legOf", { number: leg + 1, count });
  return t(leg === 0 ? "results.outbound" : "results.return");
}

/** Into choosing leg by leg, and back out of any variants. */
function ModeSwitch({ part, options: [first] }: Pick<Props, "part" | "options">): ReactNode {
  const { t } = useI18n();
  const { send, isSending } = useTurns();
  const { id: partId, kind, variants } = part;
  const legs = first?.listing.kind === "flight" ? first.listing.slices.length : 0;
  if (!variants && legs < 2) return null;
  const of = !variants || variants.leg ? "outbound" : "none";
  const forth = legs > 2 ? t("results.legByLeg") : t("results.outboundFirst");
  const back = variants?.leg ? t("results.otherOutbound") : t("results.all", { kind });
  return (
    <Button
      look="quiet"
      size="inline"
      isBlocked={isSending}
      onClick={() => send({ action: { type: "show_variants", of, ref: { partId } } })}
      className="gap-1!"
    >
      {variants && <ArrowLeft />}
      {variants ? back : forth}
    </Button>
  );
}

function Cards({ part, options, chosen, view, spotlit }: Omit<Props, "onKeep">): ReactNode {
  const i18n = useI18n();
  const { t } = i18n;
  const { send, isSending } = useTurns();
  const { id: partId, kind, qualifier, variants } = part;
  // Remembered by the list's first card, so that a new list starts short again.
  const [expandedAt, setExpandedAt] = useState<string>();
  const [tickedIds, setTickedIds] = useState<string[]>([]);
  const ticked = options.filter(({ id }) => tickedIds.includes(id));
  const showsAll =
    !!variants ||
    expandedAt === options[0]?.id ||
    options.length > FIRST_BATCH ||
    (!!chosen && options.indexOf(chosen) >= SHOWN_AT_FIRST);
  const shown = showsAll ? options : options.slice(0, SHOWN_AT_FIRST);
  const hasHidden = shown.length < options.length;

  function reveal(index: number): void {
    if (index >= SHOWN_AT_FIRST) flushSync(() => setExpandedAt(options[0]?.id));
    const option = options[index];
    if (option) document.getElementById(cardIdOf(option))?.focus();
  }

  function tick(id: string, isTicked: boolean): void {
    const others = ticked.map((option) => option.id).filter((other) => other !== id);
    setTickedIds(isTicked ? [...others, id].slice(-MOST_COMPARED) : others);
  }

  return (
    <div className="flex flex-col gap-2.5">
      {kind === "hotel" && !variants && part.anchor && options.length > 0 && (
        // Below the cards on a phone, where a price must be on the first screen.
        <div className="@max-lg:order-1">
          <HotelMap anchor={part.anchor} options={options} onPick={reveal} />
        </div>
      )}
      <ol className="space-y-2.5 empty:hidden">
        {shown.map((option, index) => (
          <li
            key={option.id}
            tabIndex={-1}
            data-next-step={index === 0 || undefined}
            data-spotlight={index === spotlit || undefined}
          >
            <OptionCard
              {...{ option, part, view }}
              compare={
                options.length > 1 && (
                  <label className="flex min-h-7 cursor-pointer items-center gap-1.5 text-[0.8125rem] text-muted">
                    <input
                      type="checkbox"
                      checked={ticked.includes(option)}
                      onChange={({ target }) => tick(option.id, target.checked)}
                      className="size-4 accent-accent"
                    />
                    {t("compare.tick")}
                  </label>
                )
              }
            />
          </li>
        ))}
      </ol>
      {ticked.length > 1 && <Comparison part={part} options={ticked} />}
      <div className="flex flex-wrap items-center justify-between gap-x-4 gap-y-2 empty:hidden">
        <Withheld part={part} view={view} />
        {(hasHidden || part.hasMore) && (
          <Button
            aria-label={qualified(t(`options.more.${kind}`), qualifier, i18n)}
            isBlocked={isSending}
            onClick={() =>
              hasHidden ? reveal(SHOWN_AT_FIRST) : send({ action: { type: "show_more", partId } })
            }
            className="max-sm:w-full"
          >
            {t(`options.more.${kind}`)}
            <ChevronDown />
          </Button>
        )}
      </div>
    </div>
  );
}

function Comparison({ part, options }: Pick<Props, "part" | "options">): ReactNode {
  const { t } = useI18n();
  const [isOpen, setIsOpen] = useState(false);
  return (
    <div className="sticky bottom-4 z-20 self-center">
      <Button
        look="primary"
        aria-haspopup="dialog"
        onClick={() => setIsOpen(true)}
        className="shadow-raised"
      >
        <Columns3 />
        {t("compare.open", { count: options.length })}
      </Button>
      {isOpen && (
        <Dialog title={t("compare.title")} place="wide" onClose={() => setIsOpen(false)}>
          <div className="overflow-y-auto px-2 pb-4 sm:px-3.5">
            <CompareTable options={options} part={part} />
          </div>
        </Dialog>
      )}
    </div>
  );
}

export function Withheld({ part, view }: Pick<Props, "part" | "view">): ReactNode {
  const { t } = useI18n();
  const { id, kind, qualifier } = part;
  const withheld = view.withheld.filter(({ partId }) => partId === id);
  if (withheld.length === 0) return null;
  const total = withheld.reduce((sum, { count }) => sum + count, 0);
  const reasons = withheld.map(({ reason, count }) =>
    withheld.length > 1 ? t("options.reason", { reason, count }) : reason,
  );
  return (
    <p className="flex flex-1 basis-64 gap-2 text-sm text-muted">
      <EyeOff className="mt-0.5" />
      <span>
        {qualifier && `${qualifier} · `}
        {t(`options.withheld.${kind}`, { count: total, reasons: reasons.join(" · ") })}{" "}
        <AskForException part={part} view={view} />
      </span>
    </p>
  );
}
