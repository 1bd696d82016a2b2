import { CircleHelp } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslator } from "../i18n/provider";
import { Dialog } from "../ui/dialog";
import { Skeleton } from "../ui/loading";
import { onDemand } from "../ui/on-demand";

const OwnExplanation = onDemand(
  async () => (await import("./own-explanation")).OwnExplanation,
  <Skeleton className="h-64" />,
);

/** Beside a reply in the traveler's own chat. */
export function WhyButton(props: { conversationId: string; messageSeq: number }): ReactNode {
  return (
    <WhyDialogButton>
      <OwnExplanation {...props} />
    </WhyDialogButton>
  );
}

export function WhyDialogButton(props: { isLabeled?: boolean; children: ReactNode }): ReactNode {
  const why = useTranslator("explanation")("why");
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      <button
        type="button"
        aria-label={why}
        title={why}
        onClick={() => setIsOpen(true)}
        className="inline-flex min-h-7 items-center gap-1.5 rounded-full px-1.5 text-muted hover:text-accent"
      >
        <CircleHelp />
        {props.isLabeled && why}
      </button>
      {isOpen && (
        <Dialog title={why} place="reading" onClose={() => setIsOpen(false)}>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
          <div tabIndex={0} className="overflow-y-auto px-5 pb-5 font-normal -outline-offset-2">
            {props.children}
          </div>
        </Dialog>
      )}
    </>
  );
}
