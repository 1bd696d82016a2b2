import { ArrowLeft, Download } from "lucide-react";
import type { ReactNode } from "react";
import { useResource } from "../../api/use-resource";
import { inSameWorld } from "../../api/world";
import { type AuditEvent, trailSchema } from "../../audit/events";
import { sentenceOf } from "../../audit/sentences";
import { STAFF_READER } from "../../audit/staff-reader";
import { StaffTrail } from "../../audit/staff-trail";
import { useStaff } from "../../staff/staff-shell";
import { WhenLoaded } from "../../staff/states";
import { buttonClasses } from "../../ui/button";
import { QueryLink } from "./address";

export function TrailPage({ id }: { id: string }): ReactNode {
  const url = `/api/v1/admin/audit/${encodeURIComponent(id)}`;
  const trail = useResource(url, trailSchema);
  const isOrganizations = id === useStaff().organizationId;
  return (
    <>
      <div className="flex flex-wrap justify-between gap-2">
        <QueryLink change={{ trail: "" }} className={buttonClasses({})}>
          <ArrowLeft />
          Back to the search
        </QueryLink>
        {trail.value && (
          <a
            href={inSameWorld(url)}
            download={`holdfast-audit-${id}.json`}
            className={buttonClasses({ look: "primary" })}
          >
            <Download />
            Download the signed record
          </a>
        )}
      </div>
      <WhenLoaded resource={trail}>
        {({ events }) => (
          <div className="card p-4 sm:p-6">
            {isOrganizations ? <StaffActs events={events} /> : <StaffTrail events={events} />}
          </div>
        )}
      </WhenLoaded>
    </>
  );
}

function StaffActs({ events }: { events: AuditEvent[] }): ReactNode {
  return (
    <>
      <h2 className="text-base font-semibold">Policy and staff acts</h2>
      {events.length === 0 && (
        <p className="text-sm text-muted">Changes to policy, pricing and roles will appear here.</p>
      )}
      <ol className="divide-y text-sm">
        {events.toReversed().map((event) => (
          <li key={event.seq} className="flex flex-wrap justify-between gap-x-4 py-2.5">
            <span className="wrap-anywhere">{sentenceOf({ event, count: 1 }, STAFF_READER)}</span>
            <time dateTime={event.at} className="text-muted">
              {STAFF_READER.format.time(event.at)}
            </time>
          </li>
        ))}
      </ol>
    </>
  );
}
