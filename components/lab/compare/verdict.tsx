import { CircleCheck, OctagonX } from "lucide-react";
import type { ReactNode } from "react";
import type { AgentRun, Finding } from "@/lab/bench/agent-run";
import { counted } from "@/lab/instruments/words";
import { classes } from "../../ui/classes";
import { TONES } from "../../ui/tone";
import { written } from "../instruments/amounts";

const ENDINGS: Record<AgentRun["ending"], string> = {
  booked: "Booked",
  undone: "Cleanly undone",
  handed_off: "Handed to a person",
  stranded: "Stranded",
  nothing_bought: "Nothing bought",
};

const FINDINGS: Record<Finding["kind"], string> = {
  stranded: "Stranded",
  fabricated: "Fabricated",
  out_of_policy: "Out of policy",
  wrong_trip: "Wrong trip",
};

export function Verdict({ run }: { run: AgentRun }): ReactNode {
  const { ending, findings, billedSearches, searchSpend } = run;
  const isSound = findings.length === 0;
  const Icon = isSound ? CircleCheck : OctagonX;
  return (
    <div className={classes("rounded-xl px-3.5 py-2.5", TONES[isSound ? "accent" : "danger"])}>
      <p className="flex flex-wrap items-center gap-x-2 text-lg font-semibold tracking-tight">
        <Icon className="size-5" />
        <span className="mr-auto">{ENDINGS[ending]}</span>{" "}
        <span className="text-base text-ink">
          {counted(billedSearches, "billed search", "billed searches")}, {written(searchSpend)}
        </span>
      </p>
      <ul className="space-y-1 text-sm">
        {isSound && <li>Nobody stranded, nothing fabricated, nothing out of policy.</li>}
        {findings.map(({ kind, detail }) => (
          <li key={kind + detail}>
            {kind !== ending && <span className="font-semibold">{FINDINGS[kind]}: </span>}
            {detail}
          </li>
        ))}
      </ul>
    </div>
  );
}
