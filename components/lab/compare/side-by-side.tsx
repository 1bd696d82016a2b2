"use client";

import { Play } from "lucide-react";
import Link from "next/link";
import { useRouter } from "next/navigation";
import { type ReactNode, useCallback } from "react";
import { comparisonSchema } from "@/lab/bench/agent-run";
import { request } from "../../api/request";
import { useAnswer } from "../../api/use-answer";
import { FailureNotice } from "../../staff/states";
import { buttonClasses } from "../../ui/button";
import { Skeleton, Spinner } from "../../ui/loading";
import { type Choice, Select } from "../controls/select";
import { AgentColumn } from "./agent-column";

type Props = { id: string; choices: Choice<string>[] };

export function SideBySide({ id, choices }: Props): ReactNode {
  const router = useRouter();
  const compare = useCallback(
    () => request(`/api/v1/lab/scenarios/${id}/comparison`, comparisonSchema, {}),
    [id],
  );
  const { value, failure, reload } = useAnswer(compare);

  return (
    <div className="-mt-4 space-y-4">
      <div className="flex flex-wrap items-end gap-x-3 gap-y-2">
        <p className="flex-1 basis-80 text-sm text-muted">
          Twin worlds with the same seed, faults and traveler. One judge scores both, from the
          suppliers' records and what the traveler was shown.
        </p>
        <Select
          label="Scenario"
          choices={choices}
          value={id}
          onChange={(chosen) => router.push(`/lab/${chosen}/compare`)}
          className="flex-1 basis-40 sm:max-w-60"
        />
        <Link href={`/lab/${id}`} prefetch={false} className={buttonClasses({})}>
          <Play />
          Watch it
        </Link>
      </div>
      {failure && <FailureNotice failure={{ kind: "unavailable" }} onRetry={reload} />}
      {!value && !failure && (
        <div className="grid gap-4 md:grid-cols-2">
          <p role="status" className="flex items-center gap-2 text-muted md:col-span-2">
            <Spinner /> Playing the scenario against both…
          </p>
          <Skeleton className="h-96" />
          <Skeleton className="h-96" />
        </div>
      )}
      {value && (
        <div className="grid grid-cols-1 gap-x-4 max-md:gap-y-4 md:grid-cols-2">
          <AgentColumn run={value.engine} design="Code controls the flow" />
          <AgentColumn
            run={value.baseline}
            design="The agent controls the flow"
            caveat={
              value.baseline.isModel
                ? "One run of a model. Another run may differ."
                : "No model is configured, so this is a script, not a model. It says nothing about how any model would do."
            }
          />
        </div>
      )}
    </div>
  );
}
