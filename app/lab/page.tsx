import type { Metadata } from "next";
import type { ReactNode } from "react";
import { LabFrame } from "@/components/lab/lab-frame";
import { ScenarioList } from "@/components/lab/scenario-list";

export const metadata: Metadata = { title: "Lab" };

export default function LabPage(): ReactNode {
  return (
    <LabFrame
      current="scenarios"
      title="Break it on purpose"
      lead="Each scenario plays in the real chat, in a simulated world of its own, the same every time. The suppliers' records sit beside it, so you need not take its word."
    >
      <ScenarioList />
    </LabFrame>
  );
}
