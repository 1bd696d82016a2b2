"use client";

import { CircleCheck, ShieldCheck } from "lucide-react";
import { type ReactNode, useState } from "react";
import { type Exception, exceptionListSchema } from "@/lib/policy/exceptions/schema";
import { useResource } from "../../api/use-resource";
import { StaffShell } from "../../staff/staff-shell";
import { EmptyState, WhenLoaded } from "../../staff/states";
import { Notice } from "../../ui/notice";
import { ExceptionCard } from "./exception-card";
import { EXCEPTIONS_PATH } from "./use-decision";

const GROUPS: { title: string; has(exception: Exception): boolean }[] = [
  { title: "Waiting for an answer", has: ({ status }) => status === "pending" },
  { title: "In force", has: ({ status }) => status === "granted" },
  { title: "Ended", has: ({ status }) => status !== "pending" && status !== "granted" },
];

export function ExceptionsPage(): ReactNode {
  return (
    <StaffShell needs="admin" title="Exceptions" width="narrow">
      <Requests />
    </StaffShell>
  );
}

function Requests(): ReactNode {
  const resource = useResource(EXCEPTIONS_PATH, exceptionListSchema, { everyMs: 2_000 });
  const [done, setDone] = useState<Exception | null>(null);

  function onDecided(exception: Exception): void {
    setDone(exception);
    resource.reload();
  }

  return (
    <WhenLoaded resource={resource}>
      {({ now, exceptions }) => (
        <>
          {done && (
            <Notice role="status" tone="accent" icon={CircleCheck}>
              The exception is {done.status}. The traveler is told in their chat.
            </Notice>
          )}
          {exceptions.length === 0 && (
            <EmptyState icon={ShieldCheck} title="Nobody has asked for an exception">
              <p>
                When the policy withholds something that a traveler needs, they can ask in the chat.
                The request appears here, with the options that they cannot see.
              </p>
            </EmptyState>
          )}
          {GROUPS.filter(({ has }) => exceptions.some(has)).map(({ title, has }) => (
            <section key={title} aria-label={title} className="space-y-3">
              <h2 className="eyebrow">{title}</h2>
              {exceptions.filter(has).map((exception) => (
                <ExceptionCard key={exception.id} {...{ exception, now, onDecided }} />
              ))}
            </section>
          ))}
        </>
      )}
    </WhenLoaded>
  );
}
