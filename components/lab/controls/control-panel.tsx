import { type ReactNode, useState } from "react";
import type { FaultCase } from "@/lab/instruments/fault-menu";
import { isLive } from "@/lab/instruments/ledger-totals";
import type { Fault } from "@/lab/instruments/schema";
import { type Control, KIND_STRUCK } from "@/lab/scenarios/play";
import type { SupplierEvent } from "@/lab/scenarios/scenario";
import { TRAVELER } from "@/lab/scenarios/setting";
import { Button } from "../../ui/button";
import { classes } from "../../ui/classes";
import { useNowMs } from "../../ui/use-browser";
import { CLEAR_OF_CAPTION } from "../stage/instrument";
import type { Session } from "../stage/use-session";
import { ArmedFaults } from "./armed-faults";
import { FaultForm } from "./fault-form";

const JUMPS = [
  { label: "+10 min", minutes: 10 },
  { label: "+1 hour", minutes: 60 },
  { label: "+1 day", minutes: 1440 },
];

const EVENTS: (SupplierEvent & { label: string; done: string })[] = [
  { label: "Cancel the flight", done: "is cancelled", type: "flight_cancelled" },
  { label: "Delay it 3 hours", done: "is 3 hours late", type: "flight_delayed", minutes: 180 },
  { label: "Lose the room", done: "is lost", type: "hotel_lost_booking" },
];

const WORLD_TIME = new Intl.DateTimeFormat(TRAVELER.locale, {
  timeZone: TRAVELER.timeZone,
  weekday: "short",
  month: "short",
  day: "numeric",
  hour: "numeric",
  minute: "2-digit",
});

/** On a phone the panel may open above the part of the page being read. */
function bringIntoSight(panel: HTMLElement | null): void {
  panel?.scrollIntoView({ block: "nearest" });
}

type Props = { session: Session; faultMenu: FaultCase[] };

/** Acts on the world behind the traveler's back. The chat stays free to type in. */
export function ControlPanel({ session, faultMenu }: Props): ReactNode {
  const { view, instruments } = session;
  const [news, setNews] = useState({ text: "", isRefusal: false });
  const [isSending, setIsSending] = useState(false);
  const nowMs = useNowMs() + view.clockOffsetMs;
  const armed = instruments.value?.armed ?? [];
  const liveOrders = instruments.value?.ledger.orders.filter(isLive) ?? [];
  // Arming replaces the whole list, so it must never start from an outdated one.
  const isBlocked = isSending || instruments.isReloading || !instruments.value;

  async function send(call: Control, done: string): Promise<void> {
    setIsSending(true);
    const refusal = await session.control(call);
    setNews({ text: refusal ?? done, isRefusal: refusal !== null });
    setIsSending(false);
  }
  const arm = (faults: Fault[]): Promise<void> => send({ route: "faults", body: { faults } }, "");

  return (
    <section
      ref={bringIntoSight}
      aria-label="Control panel"
      className={classes(
        "grid gap-x-8 gap-y-3 border-b bg-surface px-4 py-3 lg:grid-cols-[minmax(0,1fr)_auto]",
        CLEAR_OF_CAPTION,
      )}
    >
      <div className="space-y-2">
        <FaultForm menu={faultMenu} isBlocked={isBlocked} onArm={(it) => arm([...armed, it])} />
        <div className="flex flex-wrap items-center justify-between gap-x-4">
          <ArmedFaults armed={armed} onKeep={arm} />
          <p
            role="status"
            className={classes("text-sm", news.isRefusal ? "text-danger" : "text-muted")}
          >
            {news.text}
          </p>
        </div>
      </div>
      <div className="space-y-2 self-center">
        <div className="flex flex-wrap items-center gap-1.5">
          <p className="mr-auto text-sm tabular-nums max-sm:basis-full">
            <span className="block text-xs text-muted">Clock, in Chicago</span>
            <time dateTime={new Date(nowMs).toISOString()}>{WORLD_TIME.format(nowMs)}</time>
          </p>
          {JUMPS.map(({ label, minutes }) => (
            <Button
              key={label}
              isBlocked={isBlocked}
              onClick={() => send({ route: "clock", body: { advanceMinutes: minutes } }, "")}
            >
              {label}
            </Button>
          ))}
        </div>
        <div className="flex flex-wrap gap-1.5">
          {EVENTS.map(({ label, done, ...event }) => {
            const kind = KIND_STRUCK[event.type];
            const locator = liveOrders.findLast((order) => order.kind === kind)?.locator;
            const strike = (): unknown =>
              locator
                ? send(
                    { route: "events", body: { ...event, locator } },
                    `At the supplier, ${kind} ${locator} ${done}.`,
                  )
                : setNews({ text: `Book a ${kind} first.`, isRefusal: true });
            return (
              <Button key={label} isBlocked={isBlocked} onClick={strike}>
                {label}
              </Button>
            );
          })}
        </div>
      </div>
    </section>
  );
}
