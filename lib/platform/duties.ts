import type { Jobs } from "./workflows";

/** One kind of background work. Only one with deadlines needs a world's clock to stop for it. */
export type Duty = Pick<Jobs, "sweep"> & Partial<Pick<Jobs, "nextDueAt" | "runDueWork">>;

export function jobsOf(workflows: Jobs["workflows"], duties: Duty[]): Jobs {
  return {
    workflows,
    async sweep(context) {
      // Whoever asks for one organization wants each duty to see what the earlier ones did. The
      // schedule comes again soon, and there a slow supplier must not hold up the mail.
      if (context.organizationId) return inTurn(duties, ({ sweep }) => sweep(context));
      await Promise.all(duties.map(({ sweep }) => sweep(context)));
    },
    runDueWork: (scope) => inTurn(duties, ({ runDueWork }) => runDueWork?.(scope)),
    async nextDueAt(scope) {
      const moments = await Promise.all(duties.map(({ nextDueAt }) => nextDueAt?.(scope)));
      const times = moments.flatMap((moment) => moment?.getTime() ?? []);
      return times.length > 0 ? new Date(Math.min(...times)) : null;
    },
  };
}

/** One duty's failure does not keep the others from running. */
async function inTurn(duties: Duty[], work: (duty: Duty) => unknown): Promise<void> {
  const failures: unknown[] = [];
  for (const duty of duties) {
    try {
      await work(duty);
    } catch (error) {
      failures.push(error);
    }
  }
  if (failures.length > 0) throw failures[0];
}
