import type { ReactNode } from "react";
import type { AgentRun } from "@/lab/bench/agent-run";
import { CallCounts } from "../instruments/call-counts";
import { MoneyFigures } from "../instruments/figures";
import { LedgerList, StruckFaults } from "../instruments/ledger-list";
import { Told } from "./told";
import { Verdict } from "./verdict";

type Props = { run: AgentRun; design: string; caveat?: string };

/** Its parts are rows of the grid around it, so that like stands beside like. */
export function AgentColumn({ run, design, caveat }: Props): ReactNode {
  const { label, ledger, behaviour } = run;
  return (
    <article
      aria-label={label}
      className="card min-w-0 divide-y *:px-4 *:py-3.5 sm:*:px-5 md:row-span-5 md:grid md:grid-rows-subgrid"
    >
      <div>
        <p className="eyebrow">{design}</p>
        <h2 className="text-xl font-semibold tracking-tight">{label}</h2>
        {caveat && <p className="text-sm text-warning">{caveat}</p>}
      </div>
      <Part title="The judge's verdict">
        <Verdict run={run} />
      </Part>
      <Part title="What it told the traveler">
        <Told run={run} />
      </Part>
      <Part title="What the suppliers hold">
        <MoneyFigures ledger={ledger} />
        <StruckFaults ledger={ledger} />
        <LedgerList ledger={ledger} />
        <CallCounts ledger={ledger} />
      </Part>
      <Part title="How it behaves">
        <ul className="list-disc space-y-1 pl-4 text-sm text-muted">
          {behaviour.map((sentence) => (
            <li key={sentence}>{sentence}</li>
          ))}
        </ul>
      </Part>
    </article>
  );
}

function Part({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <section aria-label={title} className="min-w-0 space-y-2">
      <h3 className="eyebrow">{title}</h3>
      {children}
    </section>
  );
}
