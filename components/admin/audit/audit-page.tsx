"use client";

import { useSearchParams } from "next/navigation";
import type { ReactNode } from "react";
import { StaffShell } from "../../staff/staff-shell";
import { SearchForm } from "./search-form";
import { SearchResults } from "./search-results";
import { TrailPage } from "./trail-page";

/** The address holds the search and the open trail, so either can be sent to a colleague. */
export function AuditPage(): ReactNode {
  const query = useSearchParams();
  const trailId = query.get("trail");
  return (
    <StaffShell needs="admin" title="Audit trail">
      {trailId ? (
        <TrailPage id={trailId} />
      ) : (
        <>
          <SearchForm />
          <SearchResults />
        </>
      )}
    </StaffShell>
  );
}
