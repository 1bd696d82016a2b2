import type { ReactNode } from "react";
import { LabHeader, type LabSection } from "./lab-header";

type Props = { current: LabSection; title: string; lead: string; children: ReactNode };

/** A page of the lab that scrolls as a document. */
export function LabFrame({ current, title, lead, children }: Props): ReactNode {
  return (
    <>
      <LabHeader current={current} />
      <main className="mx-auto max-w-6xl space-y-8 px-4 py-8 sm:px-6 sm:py-10">
        <div className="max-w-3xl space-y-2">
          <h1 className="text-3xl font-semibold tracking-tight text-balance">{title}</h1>
          <p className="text-base text-muted sm:text-lg">{lead}</p>
        </div>
        {children}
      </main>
    </>
  );
}
