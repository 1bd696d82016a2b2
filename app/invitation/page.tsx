import type { Metadata } from "next";
import type { ReactNode } from "react";
import { InvitationPage } from "@/components/account/invitation-page";

export const metadata: Metadata = { title: "Your invitation" };

export default function Page(): ReactNode {
  return <InvitationPage />;
}
