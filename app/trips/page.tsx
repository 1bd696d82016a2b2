import type { Metadata } from "next";
import type { ReactNode } from "react";
import { TripsPage } from "@/components/my-trips/trips-page";

export const metadata: Metadata = { title: "My trips" };

export default function Page(): ReactNode {
  return <TripsPage />;
}
