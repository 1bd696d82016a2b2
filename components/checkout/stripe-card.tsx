import type { Stripe, StripeCardElement } from "@stripe/stripe-js";
import { loadStripe } from "@stripe/stripe-js/pure";
import { type ReactNode, useEffect, useImperativeHandle, useRef, useState } from "react";
import { useI18n } from "../i18n/provider";
import type { CardEntryProps } from "./card-entry";

type Props = CardEntryProps & { publishableKey?: string };

/** The number is typed into Stripe's own frame, and never reaches this page or our server. */
export function StripeCard({ ref, publishableKey }: Props): ReactNode {
  const { t } = useI18n();
  const frame = useRef<HTMLDivElement>(null);
  const [entry, setEntry] = useState<{ stripe: Stripe; card: StripeCardElement } | null>(null);
  const [isUnavailable, setIsUnavailable] = useState(false);
  const [error, setError] = useState<string>();

  useEffect(() => {
    let card: StripeCardElement | undefined;
    let isCurrent = true;
    async function mount(): Promise<void> {
      const stripe = publishableKey ? await loadStripe(publishableKey).catch(() => null) : null;
      if (!isCurrent || !frame.current) return;
      if (!stripe) return setIsUnavailable(true);
      const { color } = getComputedStyle(frame.current);
      card = stripe.elements().create("card", { style: { base: { color, fontSize: "16px" } } });
      card.on("change", (change) => setError(change.error?.message));
      card.mount(frame.current);
      setEntry({ stripe, card });
    }
    void mount();
    return () => {
      isCurrent = false;
      card?.destroy();
    };
  }, [publishableKey]);

  useImperativeHandle(ref, () => ({
    async paymentMethod() {
      const result = await entry?.stripe.createPaymentMethod({ type: "card", card: entry.card });
      setError(result?.error?.message);
      if (!result?.paymentMethod) frame.current?.scrollIntoView({ block: "center" });
      return result?.paymentMethod?.id ?? null;
    },
  }));

  return (
    <fieldset>
      <legend className="mb-2 text-sm text-muted">{t("card.title")}</legend>
      <div ref={frame} className="control py-3" />
      <p role="alert" className="mt-1 text-sm text-danger">
        {isUnavailable ? t("card.unavailable") : error}
      </p>
    </fieldset>
  );
}
