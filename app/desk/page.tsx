import type { Metadata } from "next";
import type { ReactNode } from "react";
import { QueuePage } from "@/components/desk/queue/queue-page";

export const metadata: Metadata = { title: "Desk" };

export default function Page(): ReactNode {
  return <QueuePage />;
}
