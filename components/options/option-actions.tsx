import { Check, ChevronDown } from "lucide-react";
import { createContext, type ReactNode, use } from "react";
import type { OptionView } from "@/lib/conversation/view/schema";
import { useTurns } from "../chat/use-turns";
import { useI18n } from "../i18n/provider";
import { Button } from "../ui/button";
import { classes } from "../ui/classes";

/** What every card of one list shares. */
export type Listed = {
  options: OptionView[];
  chosen?: OptionView;
  onKeep(optionId: string): void;
};

export const ListContext = createContext<Listed>({ options: [], onKeep: () => {} });

/** From 1, as people say it: "the second one". */
export function usePosition(option: OptionView): number {
  return use(ListContext).options.findIndex(({ id }) => id === option.id) + 1;
}

type Props = { option: OptionView };

export function SelectButton({
  option: { id },
  className,
}: Props & { className?: string }): ReactNode {
  const { t } = useI18n();
  const { send, isSending } = useTurns();
  const { chosen, onKeep } = use(ListContext);
  const isChosen = id === chosen?.id;
  return (
    <Button
      look="primary"
      data-choose
      isBlocked={isSending}
      onClick={() =>
        isChosen ? onKeep(id) : send({ action: { type: "select", optionIds: [id] } })
      }
      className={className}
    >
      {isChosen && <Check />}
      {t(isChosen ? "options.keep" : "options.select")}
    </Button>
  );
}

const LINK =
  "inline-flex min-h-7 items-center gap-1 rounded-md text-[0.8125rem] font-medium text-accent hover:underline";

/** To an option's other fares, returns or rooms. */
export function VariantLinks({
  option: { id, listing },
  hasReturns = true,
}: Props & { hasReturns?: boolean }): ReactNode {
  const { t } = useI18n();
  const { send, isSending } = useTurns();
  const isReturn = hasReturns && listing.kind === "flight" && listing.slices.length === 2;
  const kinds = { flight: ["fare"], hotel: ["room"], car: [] } as const;
  return [...kinds[listing.kind], ...(isReturn ? (["return"] as const) : [])].map((of) => (
    <button
      key={of}
      type="button"
      aria-disabled={isSending}
      onClick={() => send({ action: { type: "show_variants", of, optionIds: [id] } })}
      className={LINK}
    >
      {t(`results.open.${of}`)}
    </button>
  ));
}

export function DetailsToggle(props: { isOpen: boolean; onToggle(): void }): ReactNode {
  const { t } = useI18n();
  return (
    <button type="button" aria-expanded={props.isOpen} onClick={props.onToggle} className={LINK}>
      {t("options.details")}
      <ChevronDown
        className={classes("size-3.5 transition-transform", props.isOpen && "rotate-180")}
      />
    </button>
  );
}
