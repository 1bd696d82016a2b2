import type { Metadata } from "next";
import type { ReactNode } from "react";
import { PolicyPage } from "@/components/policy/editor/policy-page";

export const metadata: Metadata = { title: "Policy" };

export default function Page(): ReactNode {
  return <PolicyPage />;
}
