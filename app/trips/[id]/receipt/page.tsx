import type { Metadata } from "next";
import type { ReactNode } from "react";
import { ReceiptPage } from "@/components/my-trips/receipt-page";

export const metadata: Metadata = { title: "Receipt" };

export default async function Page(props: { params: Promise<{ id: string }> }): Promise<ReactNode> {
  return <ReceiptPage tripId={(await props.params).id} />;
}
