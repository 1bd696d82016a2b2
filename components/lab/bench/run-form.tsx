import { Play, Square } from "lucide-react";
import { type FormEvent, type ReactNode, useId, useState } from "react";
import { type BenchPlan, readPlan } from "@/lab/bench/report";
import { Button } from "../../ui/button";
import { useIsHydrated } from "../../ui/use-browser";

type Props = { isRunning: boolean; onStart(plan: BenchPlan): void; onCancel(): void };

const LABELS = { scenarios: "Scenarios", seed: "Seed" };

export function RunForm({ isRunning, onStart, onCancel }: Props): ReactNode {
  const [typed, setTyped] = useState({ scenarios: "200", seed: "1" });
  const [flaw, setFlaw] = useState<{ field: keyof BenchPlan; problem: string }>();
  const isHydrated = useIsHydrated();
  const flawId = useId();

  function submit(event: FormEvent): void {
    event.preventDefault();
    if (isRunning) return;
    const read = readPlan(typed);
    setFlaw(read.kind === "invalid" ? read : undefined);
    if (read.kind === "ok") onStart(read.plan);
  }

  return (
    <form onSubmit={submit} className="space-y-2">
      <div className="flex flex-wrap items-end gap-3">
        {(["scenarios", "seed"] as const).map((field) => (
          <label key={field} className="w-28 space-y-1 text-sm font-medium">
            <span className="block">{LABELS[field]}</span>
            <input
              className="control font-normal tabular-nums"
              inputMode="numeric"
              value={typed[field]}
              readOnly={isRunning || !isHydrated}
              aria-invalid={flaw?.field === field || undefined}
              aria-describedby={flaw?.field === field ? flawId : undefined}
              onChange={({ target }) => setTyped({ ...typed, [field]: target.value })}
            />
          </label>
        ))}
        <Button type="submit" look="primary" className="h-11" isBlocked={isRunning || !isHydrated}>
          <Play /> Run the benchmark
        </Button>
        {isRunning && (
          <Button className="h-11" onClick={onCancel}>
            <Square /> Cancel
          </Button>
        )}
      </div>
      {flaw && (
        <p id={flawId} role="alert" className="text-sm text-danger">
          {LABELS[flaw.field]}: {flaw.problem}.
        </p>
      )}
    </form>
  );
}
