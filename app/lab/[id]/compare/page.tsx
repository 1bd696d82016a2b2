import type { Metadata } from "next";
import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { SideBySide } from "@/components/lab/compare/side-by-side";
import { LabFrame } from "@/components/lab/lab-frame";
import { SCENARIOS, scenarioNamed } from "@/lab/scenarios/catalog";

export const metadata: Metadata = { title: "Side by side" };

type Props = { params: Promise<{ id: string }> };

export default async function ComparePage({ params }: Props): Promise<ReactNode> {
  const { id, title, premise } = scenarioNamed((await params).id) ?? notFound();
  const choices = SCENARIOS.map((each) => ({ value: each.id, label: each.title }));
  return (
    <LabFrame current="scenarios" title={`Side by side: ${title}`} lead={premise}>
      <SideBySide key={id} id={id} choices={choices} />
    </LabFrame>
  );
}
