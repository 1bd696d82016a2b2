import { ChevronDown, EyeOff } from "lucide-react";
import { type ReactNode, useRef, useState } from "react";
import { flushSync } from "react-dom";
import type { OptionView, PartView, View } from "@/lib/conversation/view/schema";
import { useTurns } from "../chat/use-turns";
import { useI18n } from "../i18n/provider";
import { AskForException } from "../policy/exception-marks";
import { Button } from "../ui/button";
import { highlightOf } from "./highlights";
import { OptionCard } from "./option-card";
import { daysOfEntry, qualified } from "./wording";

const SHOWN_AT_FIRST = 3;

type Props = {
  part: PartView;
  options: OptionView[];
  chosen?: OptionView;
  view: View;
  onKeep(): void;
};

export function OptionList({ part, options, chosen, view, onKeep }: Props): ReactNode {
  const i18n = useI18n();
  const { t } = i18n;
  const { id: partId, kind, qualifier } = part;
  const { send, isSending } = useTurns();
  const list = useRef<HTMLOListElement>(null);
  const [showsAll, setShowsAll] = useState(
    chosen !== undefined && options.indexOf(chosen) >= SHOWN_AT_FIRST,
  );
  const shown = showsAll ? options : options.slice(0, SHOWN_AT_FIRST);
  const hasHidden = shown.length < options.length;
  const title = t(`options.title.${kind}`);
  const entry = view.itinerary.find((one) => one.partId === partId);

  function showMore(): void {
    if (!hasHidden) return void send({ action: { type: "show_more", partId } });
    flushSync(() => setShowsAll(true));
    list.current?.querySelectorAll<HTMLElement>(":scope > li")[SHOWN_AT_FIRST]?.focus();
  }

  function select(option: OptionView): void {
    if (option === chosen) onKeep();
    else void send({ action: { type: "select", optionIds: [option.id] } });
  }

  return (
    <section aria-label={qualified(title, qualifier, i18n)} className="space-y-3 py-2 first:pt-0">
      <div className="flex flex-wrap items-baseline gap-x-3">
        <h2 tabIndex={-1} data-next-step className="text-lg font-semibold tracking-tight">
          {qualifier ? `${title} · ${qualifier}` : title}
        </h2>
        {qualifier && entry && <p className="text-sm text-muted">{daysOfEntry(entry, i18n)}</p>}
      </div>
      <ol ref={list} className="space-y-4">
        {shown.map((option, index) => (
          <li key={option.id} tabIndex={-1}>
            <OptionCard
              option={option}
              position={index + 1}
              highlight={highlightOf(option, options)}
              view={view}
              onSelect={() => select(option)}
            />
          </li>
        ))}
      </ol>
      <div className="flex flex-wrap items-center justify-between gap-x-4 gap-y-2">
        <Withheld part={part} view={view} />
        {(hasHidden || part.hasMore) && (
          <Button
            aria-label={qualified(t(`options.more.${kind}`), qualifier, i18n)}
            isBlocked={isSending}
            onClick={showMore}
            className="max-sm:w-full"
          >
            {t(`options.more.${kind}`)}
            <ChevronDown />
          </Button>
        )}
      </div>
    </section>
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
