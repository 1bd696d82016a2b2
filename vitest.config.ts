import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const IGNORED = ["node_modules", ".next", "dist"];
/** Each is a command of its own, and no part of a plain `npm test`. */
const LONG_RUNS = ["cluster", "package"].map((name) => ({
  name,
  include: [`test/${name}/*.test.ts`],
}));
const REPLACE_MODULES = ["test/simulation/guards.test.ts"];

export default defineConfig({
  resolve: { alias: { "@": fileURLToPath(new URL(".", import.meta.url)).slice(0, -1) } },
  test: {
    maxWorkers: 2,
    testTimeout: 60_000,
    hookTimeout: 120_000,
    // Loading the engine and its places takes seconds, so files share a process where they can.
    projects: [
      {
        extends: true,
        test: {
          name: "together",
          include: ["**/*.test.ts"],
          exclude: [...IGNORED, ...REPLACE_MODULES, ...LONG_RUNS.flatMap(({ include }) => include)],
          isolate: false,
        },
      },
      { extends: true, test: { name: "isolated", include: REPLACE_MODULES, exclude: IGNORED } },
      ...LONG_RUNS.map((test) => ({ extends: true as const, test })),
    ],
  },
});
