import type { Metadata } from "next";
import type { ReactNode } from "react";
import { OperationsPage } from "@/components/admin/operations/operations-page";

export const metadata: Metadata = { title: "Operations" };

export default function Page(): ReactNode {
  return <OperationsPage />;
}
