import { History } from "lucide-react";
import type { ReactNode } from "react";
import type { View } from "@/lib/conversation/view/schema";
import { useTurns } from "../chat/use-turns";
import { useI18n } from "../i18n/provider";

/** The searches that later ones replaced, with what they cost then. A tap brings one back. */
export function EarlierSearches({ earlier }: Pick<View, "earlier">): ReactNode {
  const { t, format } = useI18n();
  const { send, isSending } = useTurns();
  if (earlier.length === 0) return null;
  return (
    <section aria-label={t("results.earlier")} className="space-y-2 pt-3">
      <h2 className="eyebrow">{t("results.earlier")}</h2>
      <ul className="grid gap-2 @xl:grid-cols-2">
        {earlier.map(({ seq, title, details, lowest }) => (
          <li key={seq}>
            <button
              type="button"
              aria-disabled={isSending}
              onClick={() => send({ action: { type: "revisit", seq } })}
              className="card flex size-full items-center gap-3 px-4 py-2.5 text-left text-sm hover:border-accent"
            >
              <History className="text-muted" />
              <span className="min-w-0">
                <span className="block font-medium">{title}</span>{" "}
                <span className="block text-xs text-muted">{details}</span>{" "}
                <span className="block text-xs text-muted">
                  {lowest
                    .map(({ kind, total }) =>
                      t("results.was", { kind, amount: format.money(total) }),
                    )
                    .join(" · ")}
                </span>
              </span>
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}
