import type { Metadata } from "next";
import type { ReactNode } from "react";
import { PricingPage } from "@/components/pricing/pricing-page";

export const metadata: Metadata = { title: "Pricing" };

export default function Page(): ReactNode {
  return <PricingPage />;
}
