import { type ReactNode, useImperativeHandle, useState } from "react";
import { useI18n } from "../i18n/provider";
import type { CardEntryProps } from "./card-entry";

const TEST_CARDS = [
  { token: "pm_card_visa", outcome: "approves", last4: "4242" },
  { token: "pm_card_chargeDeclined", outcome: "declines", last4: "0002" },
  { token: "pm_card_authenticationRequired", outcome: "challenges", last4: "3184" },
] as const;

export function TestCards({ ref }: CardEntryProps): ReactNode {
  const { t } = useI18n();
  const [chosen, setChosen] = useState<string>(TEST_CARDS[0].token);
  useImperativeHandle(ref, () => ({ paymentMethod: async () => chosen }));
  return (
    <fieldset className="grid gap-2 @lg:grid-cols-3">
      <legend className="mb-2 text-sm text-muted">{t("card.testCards")}</legend>
      {TEST_CARDS.map(({ token, outcome, last4 }) => (
        <label
          key={token}
          className="flex min-h-11 cursor-pointer items-center gap-2.5 rounded-xl border px-3 text-sm has-checked:border-accent has-checked:bg-accent-soft"
        >
          <input
            type="radio"
            name="test-card"
            checked={token === chosen}
            onChange={() => setChosen(token)}
            className="size-4 accent-accent"
          />
          <span className="flex-1 font-medium">{t(`card.${outcome}`)}</span>
          <span className="text-xs whitespace-nowrap text-muted">•• {last4}</span>
        </label>
      ))}
    </fieldset>
  );
}
