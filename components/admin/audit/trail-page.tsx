import { ArrowLeft, Download } from "lucide-react";
import type { ReactNode } from "react";
import { useResource } from "../../api/use-resource";
import { inSameWorld } from "../../api/world";
import { trailSchema } from "../../audit/events";
import { StaffTrail } from "../../audit/staff-trail";
import { useStaff } from "../../staff/staff-shell";
import { WhenLoaded } from "../../staff/states";
import { buttonClasses } from "../../ui/button";
import { QueryLink } from "./address";
import { StaffActs } from "./staff-acts";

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
