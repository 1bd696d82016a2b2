import { X } from "lucide-react";
import type { ReactNode } from "react";
import type { Fault } from "@/lab/instruments/schema";
import { describeFault } from "@/lab/instruments/words";

type Props = { armed: Fault[]; onKeep(faults: Fault[]): void };

export function ArmedFaults({ armed, onKeep }: Props): ReactNode {
  if (armed.length === 0) {
    return <p className="flex min-h-7 items-center text-xs text-muted">No fault is armed.</p>;
  }
  return (
    <ul aria-label="Armed faults" className="flex flex-wrap gap-1.5">
      {armed.map((fault, position) => {
        const { times = 1 } = fault;
        const name = describeFault(fault);
        return (
          <li
            // biome-ignore lint/suspicious/noArrayIndexKey: the same fault may be armed twice
            key={position}
            className="flex items-center rounded-2xl bg-warning-soft pl-3 text-xs font-medium text-warning"
          >
            {name}
            {times > 1 && `, ${times} times`}
            <button
              type="button"
              aria-label={`Disarm ${name}`}
              onClick={() => onKeep(armed.toSpliced(position, 1))}
              className="grid size-7 shrink-0 place-items-center rounded-full hover:text-ink"
            >
              <X className="size-3.5" />
            </button>
          </li>
        );
      })}
    </ul>
  );
}
