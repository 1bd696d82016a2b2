import { CircleAlert, Landmark } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { TripSummary } from "@/lib/booking/summary";
import type { View } from "@/lib/conversation/view/schema";
import { answerBank } from "../api/sandbox";
import { useTurns } from "../chat/use-turns";
import { useI18n } from "../i18n/provider";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { Notice } from "../ui/notice";

type Props = { payment: NonNullable<TripSummary["payment"]>; view: View };

/** 3-D Secure. However it ends here, the server asks Stripe and believes only that. */
export function BankCheck({ payment, view }: Props): ReactNode {
  const { t } = useI18n();
  const { send, isSending } = useTurns();
  const [isOpen, setIsOpen] = useState(true);
  const [hasFailed, setHasFailed] = useState(false);
  const { sandbox, stripePublishableKey } = view;

  async function finish(challenge: Promise<boolean>): Promise<void> {
    setIsOpen(false);
    const wasAnswered = await challenge.catch(() => false);
    setHasFailed(!wasAnswered);
    if (wasAnswered) await send({ action: { type: "check_payment" } });
  }

  async function askStripe(): Promise<boolean> {
    const { clientSecret } = payment;
    if (!stripePublishableKey || !clientSecret) return false;
    const { loadStripe } = await import("@stripe/stripe-js/pure");
    const stripe = await loadStripe(stripePublishableKey);
    await stripe?.handleNextAction({ clientSecret });
    return stripe !== null;
  }

  async function tellSandbox(approve: boolean): Promise<boolean> {
    if (!sandbox || !payment.intentId) return false;
    return (await answerBank(sandbox.world, payment.intentId, approve)).kind !== "unavailable";
  }

  return (
    <div className="space-y-2">
      {hasFailed && (
        <Notice role="alert" tone="danger" icon={CircleAlert}>
          {t("bank.unreachable")}
        </Notice>
      )}
      <Button
        look="primary"
        isBlocked={isSending}
        onClick={() => (sandbox ? setIsOpen(true) : finish(askStripe()))}
      >
        <Landmark />
        {t("bank.open")}
      </Button>
      {sandbox && isOpen && !isSending && (
        <Dialog title={t("bank.title")} place="center" onClose={() => setIsOpen(false)}>
          <SandboxBank payment={payment} onAnswer={(approve) => finish(tellSandbox(approve))} />
        </Dialog>
      )}
    </div>
  );
}

type BankProps = Pick<Props, "payment"> & { onAnswer(approve: boolean): void };

function SandboxBank({ payment, onAnswer }: BankProps): ReactNode {
  const { t, format } = useI18n();
  return (
    <div className="flex flex-col items-center gap-3 px-6 pb-6 text-center">
      <span className="grid size-14 place-items-center rounded-full bg-accent-soft text-accent">
        <Landmark className="size-6" />
      </span>
      <p className="text-xl font-semibold tracking-tight">
        {t("bank.question", { amount: format.money(payment.amount) })}
      </p>
      <p className="text-sm text-muted">{t("bank.simulated")}</p>
      <div className="mt-2 grid w-full grid-cols-2 gap-2">
        <Button size="large" onClick={() => onAnswer(false)}>
          {t("bank.refuse")}
        </Button>
        <Button look="primary" size="large" onClick={() => onAnswer(true)}>
          {t("bank.approve")}
        </Button>
      </div>
    </div>
  );
}
