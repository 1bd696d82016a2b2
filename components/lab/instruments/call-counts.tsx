import type { ReactNode } from "react";
import type { Ledger } from "@/lab/instruments/schema";
import { counted, OPERATION_NAMES } from "@/lab/instruments/words";
import { Disclosure } from "../../ui/disclosure";

/** How often each call arrived, which shows that an order was sent only once. */
export function CallCounts({ ledger: { calls } }: { ledger: Ledger }): ReactNode {
  if (calls.length === 0) return null;
  return (
    <Disclosure summary={`${counted(calls.length, "call")} received`}>
      <dl>
        {[...new Set(calls.map(({ op }) => op))].map((op) => (
          <div key={op} className="flex justify-between gap-3">
            <dt className="text-muted">{OPERATION_NAMES[op]}</dt>
            <dd className="tabular-nums">{calls.filter((call) => call.op === op).length}</dd>
          </div>
        ))}
      </dl>
    </Disclosure>
  );
}
