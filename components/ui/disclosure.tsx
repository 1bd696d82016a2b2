import { ChevronDown } from "lucide-react";
import type { ReactNode } from "react";

type Props = { summary: ReactNode; children: ReactNode };

export function Disclosure({ summary, children }: Props): ReactNode {
  return (
    <details className="group text-sm">
      <summary className="inline-flex min-h-7 items-center gap-1.5 rounded-md text-muted hover:text-ink">
        {summary}
        <ChevronDown className="transition-transform group-open:rotate-180" />
      </summary>
      <div className="pt-2">{children}</div>
    </details>
  );
}
