import type { Metadata } from "next";
import type { ReactNode } from "react";
import { AuditPage } from "@/components/admin/audit/audit-page";

export const metadata: Metadata = { title: "Audit" };

export default function Page(): ReactNode {
  return <AuditPage />;
}
