import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";
import { BaseSequencer, type TestSpecification } from "vitest/node";

const IGNORED = ["node_modules", ".next", "dist"];

/** Each is a command of its own, and no part of a plain `npm test`. */
const LONG_RUNS = [
  { name: "recovery", include: ["test/{simulation,recovery}/*.test.ts"] },
  { name: "cluster", include: ["test/cluster/*.test.ts"] },
  { name: "package", include: ["test/package/*.test.ts"] },
];

const USUAL = {
  name: "usual",
  include: ["**/*.test.ts"],
  exclude: [...IGNORED, ...LONG_RUNS.flatMap(({ include }) => include)],
  // Loading the engine and its places takes seconds, so these files share a process.
  isolate: false,
};

/** Vitest starts with the largest files, but these small ones take minutes and must not start last. */
const SLOWEST = /\/(simulation|sigkill|booking|servicing|watch)\.test\.ts$/;

class SlowestFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const rank = ({ moduleId }: TestSpecification): number => (SLOWEST.test(moduleId) ? 0 : 1);
    return (await super.sort(files)).toSorted((a, b) => rank(a) - rank(b));
  }
}

export default defineConfig({
  resolve: { alias: { "@": fileURLToPath(new URL(".", import.meta.url)).slice(0, -1) } },
  test: {
    maxWorkers: 2,
    sequence: { sequencer: SlowestFirst },
    testTimeout: 120_000,
    hookTimeout: 120_000,
    projects: [USUAL, ...LONG_RUNS].map((test) => ({ extends: true, test })),
  },
});
