import type { ReactNode } from "react";
import { detailsOf } from "../../audit/act-details";
import type { AuditEvent } from "../../audit/events";
import { sentenceOf } from "../../audit/sentences";
import { STAFF_READER } from "../../audit/staff-reader";
import { QueryLink } from "./address";

/** The organization's own chain, latest first. */
export function StaffActs({ events }: { events: AuditEvent[] }): ReactNode {
  return (
    <>
      <h2 className="text-base font-semibold">Policy and staff acts</h2>
      {events.length === 0 && (
        <p className="text-sm text-muted">Changes to policy, pricing and roles will appear here.</p>
      )}
      <ol className="divide-y text-sm wrap-anywhere">
        {events.toReversed().map((event) => (
          <li key={event.seq} className="space-y-0.5 py-2.5">
            <p className="flex flex-wrap justify-between gap-x-4">
              <span className="font-medium">{sentenceOf({ event, count: 1 }, STAFF_READER)}</span>
              <time dateTime={event.at} className="text-muted">
                {STAFF_READER.format.time(event.at)}
              </time>
            </p>
            <p className="whitespace-pre-line text-muted empty:hidden">
              {detailsOf(event).join("\n")}
            </p>
            {event.data.conversationId && (
              <QueryLink
                change={{ trail: event.data.conversationId }}
                className="inline-block py-0.5 text-accent underline underline-offset-2"
              >
                Its conversation
              </QueryLink>
            )}
          </li>
        ))}
      </ol>
    </>
  );
}
