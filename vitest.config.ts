import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const IGNORED = ["node_modules", ".next", "dist"];
const CLUSTER = ["test/cluster/*.test.ts"];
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
          exclude: [...IGNORED, ...REPLACE_MODULES, ...CLUSTER],
          isolate: false,
        },
      },
      { extends: true, test: { name: "isolated", include: REPLACE_MODULES, exclude: IGNORED } },
      { extends: true, test: { name: "cluster", include: CLUSTER, exclude: IGNORED } },
    ],
  },
});
