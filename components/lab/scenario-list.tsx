import { Columns2, Play } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import { CHAPTERS, SHOWPIECES } from "@/lab/scenarios/catalog";
import type { Scenario } from "@/lab/scenarios/scenario";
import { buttonClasses } from "../ui/button";

export function ScenarioList(): ReactNode {
  return (
    <>
      <TwoMinutes />
      {CHAPTERS.map(({ title, scenarios }) => (
        <section key={title} aria-label={title} className="space-y-3">
          <h2 className="eyebrow">{title}</h2>
          <ul className="grid gap-3 sm:grid-cols-2 lg:grid-cols-3">
            {scenarios.map((scenario) => (
              <ScenarioCard key={scenario.id} scenario={scenario} />
            ))}
          </ul>
        </section>
      ))}
    </>
  );
}

function TwoMinutes(): ReactNode {
  const { toPlay, toCompare } = SHOWPIECES;
  const stops = [
    { ...toPlay, path: toPlay.id, icon: Play, action: "Watch it undo itself" },
    {
      ...toCompare,
      path: `${toCompare.id}/compare`,
      icon: Columns2,
      action: "Compare two designs",
    },
  ];
  return (
    <section className="space-y-3 rounded-3xl bg-accent-soft p-5 sm:px-8 sm:py-6">
      <h2 className="eyebrow">If you have two minutes</h2>
      <ol className="grid gap-x-10 gap-y-6 md:grid-cols-2">
        {stops.map(({ path, premise, icon: Icon, action }) => (
          <li key={path} className="flex flex-col items-start justify-between gap-3">
            <p className="text-xl font-semibold tracking-tight text-balance">{premise}</p>
            <Link
              href={`/lab/${path}`}
              prefetch={false}
              className={buttonClasses({ look: "primary", size: "large" })}
            >
              <Icon />
              {action}
            </Link>
          </li>
        ))}
      </ol>
    </section>
  );
}

function ScenarioCard({ scenario }: { scenario: Scenario }): ReactNode {
  const { id, title, premise, steps } = scenario;
  return (
    <li className="card group relative flex gap-3.5 p-4 pb-3 transition-colors hover:border-accent">
      <span className="grid size-9 shrink-0 place-items-center rounded-full bg-accent-soft text-accent transition-colors group-hover:bg-accent group-hover:text-on-accent">
        <Play />
      </span>
      <div className="flex min-w-0 flex-1 flex-col gap-0.5">
        <h3 className="text-base font-semibold tracking-tight">
          <Link
            href={`/lab/${id}`}
            prefetch={false}
            className="rounded after:absolute after:inset-0"
          >
            {title}
          </Link>
        </h3>
        <p className="flex-1 text-sm text-muted">{premise}</p>
        <p className="flex items-center justify-between pt-1 text-xs text-muted">
          {steps.length} steps
          <Link
            href={`/lab/${id}/compare`}
            prefetch={false}
            aria-label={`Side by side: ${title}`}
            className="relative inline-flex min-h-7 items-center gap-1.5 rounded-md font-medium text-accent hover:underline"
          >
            <Columns2 className="size-3.5" />
            Side by side
          </Link>
        </p>
      </div>
    </li>
  );
}
