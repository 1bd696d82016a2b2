import type { Jobs } from "./workflows";

/** One kind of background work. Only one with deadlines needs a world's clock to stop for it. */
export type Job = Pick<Jobs, "sweep"> & Partial<Pick<Jobs, "nextDueAt" | "runDueWork">>;

export function jobsOf(workflows: Jobs["workflows"], jobs: Job[]): Jobs {
  return {
    workflows,
    async sweep(context) {
      // Whoever asks for one organization wants each job to see what the earlier ones did. The
      // schedule comes again soon, and there a slow supplier must not hold up the mail.
      if (context.organizationId) return inTurn(jobs, ({ sweep }) => sweep(context));
      await Promise.all(jobs.map(({ sweep }) => sweep(context)));
    },
    runDueWork: (scope) => inTurn(jobs, ({ runDueWork }) => runDueWork?.(scope)),
    async nextDueAt(scope) {
      const moments = await Promise.all(jobs.map(({ nextDueAt }) => nextDueAt?.(scope)));
      const times = moments.flatMap((moment) => moment?.getTime() ?? []);
      return times.length > 0 ? new Date(Math.min(...times)) : null;
    },
  };
}

/** One job's failure does not keep the others from running. */
async function inTurn(jobs: Job[], work: (job: Job) => unknown): Promise<void> {
  const failures: unknown[] = [];
  for (const job of jobs) {
    try {
      await work(job);
    } catch (error) {
      failures.push(error);
    }
  }
  if (failures.length > 0) throw failures[0];
}
