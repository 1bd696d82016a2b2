import type { Metadata } from "next";
import type { ReactNode } from "react";
import { ConfirmPage } from "@/components/account/confirm-page";

export const metadata: Metadata = { title: "Confirm your address" };

export default function Page(): ReactNode {
  return <ConfirmPage />;
}
