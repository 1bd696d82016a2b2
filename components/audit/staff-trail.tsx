import type { ReactNode } from "react";
import { type AuditEvent, chaptersOf } from "./events";
import { Explanation } from "./explanation";
import { STAFF_READER } from "./staff-reader";
import { Timeline, Totals } from "./timeline";
import { WhyDialogButton } from "./why-button";

/** A conversation's trail for an agent or an admin, with each reply in full and explained. */
export function StaffTrail({ events }: { events: AuditEvent[] }): ReactNode {
  function detailOf({ type, data, personal }: AuditEvent): ReactNode {
    if (type !== "message_shown") {
      const words = personal?.note ?? personal?.reason;
      const detail = words
        ? `“${words}”`
        : type !== "desk_act" && (personal?.locator ?? personal?.detail);
      return detail && <span className="wrap-anywhere"> · {detail}</span>;
    }
    return (
      <div className="mt-1">
        <p className="rounded-xl bg-sunken px-3 py-2 text-sm wrap-anywhere whitespace-pre-line">
          {personal?.text ?? "Its words have been erased."}
        </p>
        {data.seq && data.wordedBy !== "agent" && (
          <WhyDialogButton isLabeled>
            <Explanation events={events} messageSeq={data.seq} reader={STAFF_READER} />
            <p className="mt-1 text-xs text-muted wrap-anywhere">
              Sentences: {data.statements?.join(", ")}
            </p>
          </WhyDialogButton>
        )}
      </div>
    );
  }
  return (
    <div className="space-y-5">
      <Totals events={events} />
      {chaptersOf(events).map((chapter) => (
        <Timeline
          key={chapter.opening.seq}
          {...chapter}
          reader={STAFF_READER}
          detailOf={detailOf}
        />
      ))}
    </div>
  );
}
