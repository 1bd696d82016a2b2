import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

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

export default defineConfig({
  resolve: { alias: { "@": fileURLToPath(new URL(".", import.meta.url)).slice(0, -1) } },
  test: {
    maxWorkers: 2,
    testTimeout: 120_000,
    hookTimeout: 120_000,
    projects: [USUAL, ...LONG_RUNS].map((test) => ({ extends: true, test })),
  },
});
