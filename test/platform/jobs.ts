import type { Jobs } from "@/lib/platform/workflows";

/** Jobs that do only what a test gives them to do. */
export function jobsWith(given: Partial<Jobs>): Jobs {
  return {
    workflows: {},
    async sweep() {},
    nextDueAt: async () => null,
    async runDueWork() {},
    ...given,
  };
}
