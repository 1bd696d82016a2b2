import { ArrowRight } from "lucide-react";
import type { ReactNode } from "react";
import type { Change } from "@/lib/policy/schema/admin";

export function Changes({ changes }: { changes: Change[] }): ReactNode {
  return (
    <ul className="space-y-1.5 text-sm">
      {changes.map(({ rule, was, now }) => (
        <li key={rule} className="wrap-break-word">
          <span className="font-medium">{rule}: </span>
          <span className="text-muted">{was ?? "no rule"}</span>
          <span className="sr-only"> becomes </span>
          <ArrowRight className="mx-1 mb-0.5 inline size-3.5 text-muted" />
          {now ?? "no rule"}
        </li>
      ))}
    </ul>
  );
}
