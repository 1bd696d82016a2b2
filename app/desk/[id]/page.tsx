import type { Metadata } from "next";
import type { ReactNode } from "react";
import { CasePage } from "@/components/desk/case/case-page";

export const metadata: Metadata = { title: "Case" };

export default async function Page(props: { params: Promise<{ id: string }> }): Promise<ReactNode> {
  return <CasePage id={(await props.params).id} />;
}
