import { Building2, Download, SearchX } from "lucide-react";
import { useSearchParams } from "next/navigation";
import { type ReactNode, useState } from "react";
import { type FoundTrail, foundTrailsSchema } from "@/lib/audit/search/schema";
import { tripStatusSchema } from "@/lib/booking/summary";
import { type Failure, failureOf } from "../../api/request";
import { useResource } from "../../api/use-resource";
import { inSameWorld } from "../../api/world";
import { STAFF_READER } from "../../audit/staff-reader";
import { useStaff } from "../../staff/staff-shell";
import { EmptyState, FailureNotice, WhenLoaded } from "../../staff/states";
import { Badge } from "../../ui/badge";
import { Button, buttonClasses } from "../../ui/button";
import { QueryLink } from "./address";

export function SearchResults(): ReactNode {
  const query = useSearchParams();
  const { organizationId } = useStaff();
  const found = useResource(`/api/v1/admin/audit?${query}`, foundTrailsSchema);
  const [failure, setFailure] = useState<Failure>();
  const page = Number(query.get("page") ?? 1);
  const total = found.value?.total;
  const pageLink = (label: string, to: number): ReactNode => (
    <QueryLink change={{ page: String(to) }} className={buttonClasses({})}>
      {label}
    </QueryLink>
  );
  return (
    <>
      <div className="flex flex-wrap items-center gap-2">
        <p role="status" className="mr-auto text-sm text-muted">
          {total !== undefined && `${total} ${total === 1 ? "conversation" : "conversations"}`}
        </p>
        <QueryLink change={{ trail: organizationId }} className={buttonClasses({})}>
          <Building2 />
          Policy and staff acts
        </QueryLink>
        <Button isBlocked={!total} onClick={async () => setFailure(await downloadCsv(query))}>
          <Download />
          Events as CSV
        </Button>
      </div>
      {failure && <FailureNotice failure={failure} />}
      <WhenLoaded resource={found}>
        {({ trails, hasMore }) => (
          <>
            {trails.length === 0 ? (
              <EmptyState icon={SearchX} title="No conversation matches">
                Try part of a name or locator, or a wider range of days.
              </EmptyState>
            ) : (
              <ul aria-label="Conversations" className="card divide-y overflow-hidden">
                {trails.map((trail) => (
                  <Row key={trail.id} {...trail} />
                ))}
              </ul>
            )}
            <div className="flex justify-center gap-2">
              {page > 1 && pageLink("Newer", page - 1)}
              {hasMore && pageLink("Older", page + 1)}
            </div>
          </>
        )}
      </WhenLoaded>
    </>
  );
}

function Row({
  id,
  title,
  account,
  travelers,
  locators,
  tripStatus,
  erasedTrips,
  events,
  lastAt,
}: FoundTrail): ReactNode {
  const { t, format } = STAFF_READER;
  const status = tripStatusSchema.safeParse(tripStatus).data;
  const about = erasedTrips?.map(
    ({ reference, charged }) => `${reference}: ${format.money(charged)} charged`,
  ) ?? [travelers.join(", "), account ? `${account.name} (${account.email})` : "Guest"];
  return (
    <li>
      <QueryLink
        change={{ trail: id }}
        className="flex flex-wrap justify-between gap-x-4 gap-y-1 px-4 py-3 -outline-offset-2 hover:bg-sunken"
      >
        <span className="min-w-0 flex-1 basis-64 wrap-anywhere">
          <span className="flex flex-wrap items-center gap-2 font-medium">
            {erasedTrips ? "Erased by its traveler" : (title ?? "No trip named")}
            {status && (
              <Badge tone={status === "confirmed" ? "accent" : "warning"}>
                {t(`tripRecord.status.${status}`)}
              </Badge>
            )}
          </span>
          <span className="block text-sm text-muted">{about.filter(Boolean).join(" · ")}</span>
        </span>
        <span className="text-sm sm:text-right">
          <span className="block font-medium tracking-wide">{locators.join(" · ")}</span>
          <span className="block text-muted">
            {events} events, last {format.time(lastAt)}
          </span>
        </span>
      </QueryLink>
    </li>
  );
}

/** Fetched rather than linked, so that a refusal is read on the page and not saved as the file. */
async function downloadCsv(query: URLSearchParams): Promise<Failure | undefined> {
  try {
    const response = await fetch(inSameWorld(`/api/v1/admin/audit-events?${query}`));
    if (!response.ok) return await failureOf(response);
    const href = URL.createObjectURL(await response.blob());
    Object.assign(document.createElement("a"), { href, download: "audit-events.csv" }).click();
    URL.revokeObjectURL(href);
    return undefined;
  } catch {
    return { kind: "unavailable" };
  }
}
