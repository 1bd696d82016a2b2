import type { Metadata } from "next";
import type { ReactNode } from "react";
import { UnlockPage } from "@/components/staff/unlock-page";

export const metadata: Metadata = { title: "Passcode" };

export default function Page(): ReactNode {
  return <UnlockPage />;
}
