"use client";

import { type ReactNode, useEffect, useState } from "react";
import type { FaultCase } from "@/lab/instruments/fault-menu";
import type { Scenario } from "@/lab/scenarios/scenario";
import type { View } from "@/lib/conversation/view/schema";
import type { Answer } from "../../api/request";
import { FailureNotice } from "../../staff/states";
import { Spinner } from "../../ui/loading";
import { openStage } from "../api";
import { LabHeader } from "../lab-header";
import { isPaced } from "./pace";
import { ScenarioRun } from "./scenario-run";

type Props = {
  scenario: Scenario;
  faultMenu: FaultCase[];
  /** How many steps play when the page opens. After a reset none do. */
  goal: number;
};

/** Makes a fresh world for every visit and every reset. */
export function Stage({ scenario, faultMenu, goal }: Props): ReactNode {
  const [take, setTake] = useState({ goal });
  const [opened, setOpened] = useState<Answer<View> | null>(null);

  // biome-ignore lint/correctness/useExhaustiveDependencies: each take has a world of its own
  useEffect(() => {
    let isCurrent = true;
    void openStage(scenario, isPaced()).then((answer) => isCurrent && setOpened(answer));
    return () => {
      isCurrent = false;
    };
  }, [scenario, take]);

  function retake(nextGoal: number): void {
    setOpened(null);
    setTake({ goal: nextGoal });
  }

  return (
    <div className="flex min-h-dvh flex-col lg:h-dvh lg:min-h-152">
      <LabHeader current={scenario.steps.length > 0 ? "scenarios" : "free"} />
      {opened?.kind === "ok" ? (
        <ScenarioRun
          key={opened.value.id}
          {...{ scenario, faultMenu }}
          opened={opened.value}
          goal={take.goal}
          onReset={() => retake(0)}
        />
      ) : (
        <main aria-busy={!opened} className="m-auto max-w-md space-y-3 p-6 text-center">
          <h1 className="text-2xl font-semibold tracking-tight">{scenario.title}</h1>
          {opened ? (
            <FailureNotice failure={opened} onRetry={() => retake(take.goal)} />
          ) : (
            <p role="status" className="flex items-center justify-center gap-2 text-muted">
              <Spinner /> Making a fresh world…
            </p>
          )}
        </main>
      )}
    </div>
  );
}
