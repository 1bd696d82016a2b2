import { Clock, Lock, RotateCw } from "lucide-react";
import { type ReactNode, useId, useRef } from "react";
import type { QuoteView, View } from "@/lib/conversation/view/schema";
import { useTurns } from "../chat/use-turns";
import { useI18n } from "../i18n/provider";
import { Button } from "../ui/button";
import { Notice } from "../ui/notice";
import { onDemand } from "../ui/on-demand";
import { useNowMs } from "../ui/use-browser";
import type { CardEntry } from "./card-entry";
import { TestCards } from "./test-cards";

const StripeCard = onDemand(async () => (await import("./stripe-card")).StripeCard);

type Props = {
  quote: QuoteView;
  view: View;
  /** For a Confirm that buys nothing. */
  label?: string;
  /** Stays with the button, which can be in sight while the rest of the review is not. */
  note?: string;
};

export function Payment({ quote, view, label, note }: Props): ReactNode {
  const { t, format } = useI18n();
  const { send, isSending } = useTurns();
  const card = useRef<CardEntry>(null);
  const noteId = useId();
  const secondsLeft = Math.floor(
    (Date.parse(quote.expiresAt) - useNowMs() - view.clockOffsetMs) / 1000,
  );
  const needsCard = quote.dueNow.minor > 0;

  async function confirm(): Promise<void> {
    const paymentMethod = await card.current?.paymentMethod();
    if (needsCard && !paymentMethod) return;
    await send({
      action: { type: "confirm", quoteId: quote.id, paymentMethod: paymentMethod ?? undefined },
    });
  }

  return (
    <>
      {needsCard && view.sandbox && <TestCards ref={card} />}
      {needsCard && !view.sandbox && (
        <StripeCard ref={card} publishableKey={view.stripePublishableKey} />
      )}
      {secondsLeft > 0 ? (
        // On a short or zoomed screen, a button that stayed in view would cover the whole review.
        <div className="relative bottom-0 -mb-4 space-y-1.5 bg-surface pt-1 pb-4 before:pointer-events-none before:absolute before:inset-x-0 before:bottom-full before:h-3 before:bg-linear-to-t before:from-surface [@media(height>36rem)]:sticky">
          {note && (
            <p id={noteId} className="text-center text-sm font-medium text-warning">
              {note}
            </p>
          )}
          <Button
            aria-describedby={note && noteId}
            look="primary"
            size="large"
            isBlocked={isSending}
            onClick={confirm}
            className="w-full"
          >
            <Lock className="max-sm:hidden" />
            {label ??
              t(needsCard ? "quote.confirm" : "quote.confirmPayLater", {
                amount: format.money(needsCard ? quote.dueNow : quote.dueLater),
              })}
          </Button>
          <p role="timer" className="text-center text-xs text-muted">
            {t("quote.expiresIn", { minutes: Math.floor(secondsLeft / 60) })}
          </p>
        </div>
      ) : (
        <Notice
          role="status"
          tone="warning"
          icon={Clock}
          action={
            <Button isBlocked={isSending} onClick={() => send({ action: { type: "review" } })}>
              <RotateCw />
              {t("quote.renew")}
            </Button>
          }
        >
          {t("quote.expired")}
        </Notice>
      )}
    </>
  );
}
