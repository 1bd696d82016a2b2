"use client";

import { Coffee } from "lucide-react";
import type { ReactNode } from "react";
import { type Queue, type QueueEntry, queueSchema } from "@/lib/desk/schema";
import { useResource } from "../../api/use-resource";
import { StaffShell, useStaff } from "../../staff/staff-shell";
import { EmptyState, WhenLoaded } from "../../staff/states";
import { usePresence } from "../use-presence";
import { QueueRow } from "./queue-row";

const EVERY_MS = 2_000;

export function QueuePage(): ReactNode {
  return (
    <StaffShell needs="agent" title="Desk">
      <LiveQueue />
    </StaffShell>
  );
}

function LiveQueue(): ReactNode {
  usePresence();
  const queue = useResource("/api/v1/desk/queue", queueSchema, { everyMs: EVERY_MS });
  return <WhenLoaded resource={queue}>{(value) => <Lists queue={value} />}</WhenLoaded>;
}

function Lists({ queue }: { queue: Queue }): ReactNode {
  const { userId } = useStaff();
  const { now, open, closed, agentsPresent } = queue;
  const waiting = open.filter((entry) => !entry.case.owner);
  const mine = open.filter((entry) => entry.case.owner?.id === userId);
  const theirs = open.filter((entry) => !waiting.includes(entry) && !mine.includes(entry));
  const colleagues = Math.max(agentsPresent - 1, 0);
  return (
    <div className="space-y-7">
      <p role="status" className="-mt-3 text-muted">
        {waiting.length} waiting. Travelers can see that you are at the desk
        {colleagues > 0 && `, with ${colleagues} ${colleagues === 1 ? "colleague" : "colleagues"}`}.
      </p>
      <List title="Yours" entries={mine} now={now} />
      {waiting.length === 0 && (
        <EmptyState icon={Coffee} title="Nobody is waiting">
          A case appears here by itself when a traveler asks for a person, or a booking needs one.
        </EmptyState>
      )}
      <List title="Waiting" entries={waiting} now={now}>
        Deadlines within two hours come first, then the most money at risk.
      </List>
      <List title="With colleagues" entries={theirs} now={now} />
      <List title="Recently closed" entries={closed} now={now} />
    </div>
  );
}

type ListProps = { title: string; entries: QueueEntry[]; now: string; children?: ReactNode };

function List({ title, entries, now, children }: ListProps): ReactNode {
  if (entries.length === 0) return null;
  return (
    <section aria-label={title} className="space-y-2">
      <div className="flex flex-wrap items-baseline justify-between gap-x-4">
        <h2 className="eyebrow">{title}</h2>
        {children && <p className="text-xs text-muted">{children}</p>}
      </div>
      <ul className="card divide-y overflow-hidden">
        {entries.map((entry) => (
          <li key={entry.case.id}>
            <QueueRow entry={entry} now={now} />
          </li>
        ))}
      </ul>
    </section>
  );
}
