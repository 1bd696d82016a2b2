import type { Metadata } from "next";
import type { ReactNode } from "react";
import { ExceptionsPage } from "@/components/policy/exceptions/exceptions-page";

export const metadata: Metadata = { title: "Exceptions" };

export default function Page(): ReactNode {
  return <ExceptionsPage />;
}
