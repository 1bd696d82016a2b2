import { Headset } from "lucide-react";
import type { ReactNode } from "react";
import type { DeskStatus } from "@/lib/cases/desk-status";
import { useTurns } from "../chat/use-turns";
import { useI18n } from "../i18n/provider";
import { Button } from "../ui/button";
import { classes } from "../ui/classes";

/** Sits on the composer, and says who will read what is typed there. */
export function HandoffBar({ standing }: { standing: DeskStatus }): ReactNode {
  const { t } = useI18n();
  const { send, isSending } = useTurns();
  const { status, agentName, place, isAgentPresent, answeredBy, isHandoff, reference } = standing;
  const name = agentName ?? "";
  const headline = status !== "waiting" && !isAgentPresent ? "away" : status;
  const facts =
    status === "waiting"
      ? [
          t(isAgentPresent ? "handoff.someoneThere" : "handoff.nobodyThere"),
          t("handoff.place", { place: place ?? 1 }),
        ]
      : [answeredBy === "agent" ? t("handoff.toAgent", { name }) : t("handoff.toAssistant")];
  return (
    <section
      aria-label={t("handoff.title")}
      className="mb-2 flex flex-wrap items-center justify-end gap-x-3 rounded-2xl border bg-surface px-3.5 py-2 text-sm"
    >
      <span className="relative text-accent max-sm:hidden">
        <Headset className="size-5" />
        <span
          className={classes(
            "absolute -right-1 -bottom-0.5 size-2.5 rounded-full border-2 border-surface",
            isAgentPresent ? "bg-accent" : "bg-edge",
          )}
        />
      </span>
      <div role="status" className="min-w-0 flex-1 basis-56">
        <p className="font-medium">{t(`handoff.${headline}`, { name })}</p>
        <p className="text-muted">
          {facts.join(" ")}{" "}
          <span className="whitespace-nowrap">{t("handoff.reference", { reference })}</span>
        </p>
      </div>
      {(isHandoff || status === "joined") && (
        <Button
          look="quiet"
          size="inline"
          className="my-0"
          isBlocked={isSending}
          onClick={() => send({ action: { type: "end_handoff" } })}
        >
          {t(status === "waiting" ? "handoff.leaveQueue" : "handoff.backToAssistant")}
        </Button>
      )}
    </section>
  );
}
