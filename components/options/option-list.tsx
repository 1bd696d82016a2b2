import { ChevronDown, EyeOff } from "lucide-react";
import { type ReactNode, useRef, useState } from "react";
import { flushSync } from "react-dom";
import type { OptionView, View } from "@/lib/conversation/view/schema";
import type { Kind } from "@/lib/travel/offer";
import { useTurns } from "../chat/use-turns";
import { useI18n } from "../i18n/provider";
import { AskForException } from "../policy/exception-marks";
import { Button } from "../ui/button";
import { highlightOf } from "./highlights";

import { OptionCard } from "./option-card";

const SHOWN_AT_FIRST = 3;

type Props = { kind: Kind; options: OptionView[]; chosen?: OptionView; view: View; onKeep(): void };

export function OptionList({ kind, options, chosen, view, onKeep }: Props): ReactNode {
  const { t } = useI18n();
  const { send, isSending } = useTurns();
  const list = useRef<HTMLOListElement>(null);
  const [showsAll, setShowsAll] = useState(
    chosen !== undefined && options.indexOf(chosen) >= SHOWN_AT_FIRST,
  );
  const shown = showsAll ? options : options.slice(0, SHOWN_AT_FIRST);
  const hasHidden = shown.length < options.length;

  function showMore(): void {
    if (!hasHidden) return void send({ action: { type: "show_more", kind } });
    flushSync(() => setShowsAll(true));
    list.current?.querySelectorAll<HTMLElement>(":scope > li")[SHOWN_AT_FIRST]?.focus();
  }

  function select(option: OptionView): void {
    if (option === chosen) onKeep();
    else void send({ action: { type: "select", optionIds: [option.id] } });
  }

  return (
    <section aria-label={t(`options.title.${kind}`)} className="space-y-3 py-2 first:pt-0">
      <h2 tabIndex={-1} data-next-step className="text-lg font-semibold tracking-tight">
        {t(`options.title.${kind}`)}
      </h2>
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
        <Withheld kind={kind} view={view} />
        {(hasHidden || view.more.includes(kind)) && (
          <Button isBlocked={isSending} onClick={showMore} className="max-sm:w-full">
            {t(`options.more.${kind}`)}
            <ChevronDown />
          </Button>
        )}
      </div>
    </section>
  );
}

export function Withheld({ kind, view }: { kind: Kind; view: View }): ReactNode {
  const { t } = useI18n();
  const withheld = view.withheld.filter((entry) => entry.kind === kind);
  if (withheld.length === 0) return null;
  const total = withheld.reduce((sum, { count }) => sum + count, 0);
  const reasons = withheld.map(({ reason, count }) =>
    withheld.length > 1 ? t("options.reason", { reason, count }) : reason,
  );
  return (
    <p className="flex flex-1 basis-64 gap-2 text-sm text-muted">
      <EyeOff className="mt-0.5" />
      <span>
        {t(`options.withheld.${kind}`, { count: total, reasons: reasons.join(" · ") })}{" "}
        <AskForException kind={kind} view={view} />
      </span>
    </p>
  );
}
