import { Luggage } from "lucide-react";
import { type ReactNode, useEffect, useId, useState } from "react";
import type { View } from "@/lib/conversation/view/schema";
import { useTurns } from "../chat/use-turns";
import { useI18n } from "../i18n/provider";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { Skeleton } from "../ui/loading";
import { onDemand } from "../ui/on-demand";
import { TabList } from "../ui/tab-list";
import { useMediaQuery } from "../ui/use-browser";
import { totalsOf } from "./running-total";
import { TripOverview } from "./trip-overview";

const AuditTrail = onDemand(
  async () => (await import("../audit/audit-trail")).AuditTrail,
  <Skeleton className="m-5 h-40" />,
);

const TABS = ["trip", "audit"] as const;

/** Tailwind's `lg`. */
const HAS_ROOM = "(min-width: 64rem)";

export function SidePanel({ view }: { view: View | null }): ReactNode {
  const { t } = useI18n();
  const hasRoom = useMediaQuery(HAS_ROOM);
  return (
    <aside
      aria-label={t("panel.title")}
      className="flex w-88 shrink-0 flex-col border-l bg-surface max-lg:hidden 2xl:w-96 crowded:w-76"
    >
      {view && hasRoom && <Tabs view={view} />}
    </aside>
  );
}

/** On a narrow screen the panel is a sheet, and its button carries the running total. */
export function SheetButton({ view }: { view: View }): ReactNode {
  const { t, format } = useI18n();
  const { isSending } = useTurns();
  const [isOpen, setIsOpen] = useState(false);
  const hasRoom = useMediaQuery(HAS_ROOM);
  const total = totalsOf(view).map(format.money).join(" + ");
  // The answer to a change made in the sheet appears in the chat behind it.
  useEffect(() => {
    if (isSending) setIsOpen(false);
  }, [isSending]);
  if (hasRoom) return null;
  return (
    <>
      <Button aria-haspopup="dialog" onClick={() => setIsOpen(true)} className="lg:hidden">
        <Luggage className="text-accent" />
        <span className={total && "max-sm:sr-only"}>{t("panel.title")}</span> {total}
      </Button>
      {isOpen && (
        <Dialog title={t("panel.title")} place="bottom" onClose={() => setIsOpen(false)}>
          <Tabs view={view} />
        </Dialog>
      )}
    </>
  );
}

function Tabs({ view }: { view: View }): ReactNode {
  const { t } = useI18n();
  const id = useId();
  const [current, setCurrent] = useState<(typeof TABS)[number]>("trip");

  return (
    <>
      <TabList<(typeof TABS)[number]>
        tabs={TABS.map((key) => ({ key, id: `${id}-${key}`, content: t(`panel.tab.${key}`) }))}
        current={current}
        onChange={setCurrent}
        className="gap-6 px-5"
        tabClassName="h-11 lg:h-14"
      />
      <div
        role="tabpanel"
        aria-labelledby={`${id}-${current}`}
        className="flex min-h-0 flex-1 flex-col"
      >
        {current === "trip" ? <TripOverview view={view} /> : <AuditTrail view={view} />}
      </div>
    </>
  );
}
