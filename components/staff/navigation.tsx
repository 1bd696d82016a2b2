import { usePathname } from "next/navigation";
import type { ReactNode } from "react";
import type { Staff, StaffRole } from "@/lib/accounts/staff";
import { useInstallation } from "../shell/installation";
import { classes } from "../ui/classes";

const PAGES: { path: string; label: string; role: StaffRole }[] = [
  { path: "/desk", label: "Desk", role: "agent" },
  { path: "/admin", label: "Policy", role: "admin" },
  { path: "/admin/exceptions", label: "Exceptions", role: "admin" },
  { path: "/admin/pricing", label: "Pricing", role: "admin" },
  { path: "/admin/audit", label: "Audit", role: "admin" },
  { path: "/admin/operations", label: "Operations", role: "admin" },
  { path: "/admin/people", label: "People", role: "admin" },
];

export function StaffNavigation({ staff }: { staff: Staff }): ReactNode {
  const { isSandbox } = useInstallation();
  const pathname = usePathname();
  const current = PAGES.findLast(({ path }) => pathname.startsWith(path));
  // In the sandbox an agent is one click from being an admin, and stays in the same world.
  const pages = PAGES.filter(({ role }) => isSandbox || staff.role === "admin" || role === "agent");
  const query = isSandbox ? `?${new URLSearchParams({ world: staff.organizationId })}` : "";
  return (
    <nav aria-label="Staff pages" className="flex flex-wrap px-1">
      {pages.map((page) => (
        <a
          key={page.path}
          href={page.path + query}
          aria-current={page === current ? "page" : undefined}
          className={classes(
            "-mb-px border-b-2 px-3 py-2 text-sm font-medium -outline-offset-2",
            page === current ? "border-accent" : "border-transparent text-muted hover:text-ink",
          )}
        >
          {page.label}
        </a>
      ))}
      {isSandbox && (
        <a href="/lab" className="ml-auto px-3 py-2 text-sm font-medium text-accent">
          Lab
        </a>
      )}
    </nav>
  );
}
